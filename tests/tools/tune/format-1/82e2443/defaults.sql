BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('v3.2.0.a');
CREATE TABLE studies (
	study_id INTEGER NOT NULL, 
	study_name VARCHAR(512) NOT NULL, 
	PRIMARY KEY (study_id)
);
INSERT INTO "studies" VALUES(1,'epicycle');
CREATE TABLE study_directions (
	study_direction_id INTEGER NOT NULL, 
	direction VARCHAR(8) NOT NULL, 
	study_id INTEGER NOT NULL, 
	objective INTEGER NOT NULL, 
	PRIMARY KEY (study_direction_id), 
	UNIQUE (study_id, objective), 
	FOREIGN KEY(study_id) REFERENCES studies (study_id)
);
INSERT INTO "study_directions" VALUES(1,'MAXIMIZE',1,0);
CREATE TABLE study_system_attributes (
	study_system_attribute_id INTEGER NOT NULL, 
	study_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (study_system_attribute_id), 
	UNIQUE (study_id, "key"), 
	FOREIGN KEY(study_id) REFERENCES studies (study_id)
);
CREATE TABLE study_user_attributes (
	study_user_attribute_id INTEGER NOT NULL, 
	study_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (study_user_attribute_id), 
	UNIQUE (study_id, "key"), 
	FOREIGN KEY(study_id) REFERENCES studies (study_id)
);
INSERT INTO "study_user_attributes" VALUES(1,1,'terms','{"format": 1, "game": "1v1", "server": "1.3", "rounds": 1, "battles": 1, "against": ["spinner"], "profiles": {}, "params": {"tracker.speed_smoothing": "0:0.095", "tracker.turn_rate_smoothing": "0:0.095", "tracker.forget_turns": "20:80", "radar.lock_margin": "7.5:22", "gun.stale_turns": "6:24", "gun.hold_fire_turns": "12:48", "gun.tolerance": "0.25:1", "gun.shadow_weight": "0.5:2", "gun.jitter": "0.05:0.2", "power.max": "1.5:3", "power.reserve": "0.05:0.2", "movement.preferred_distance": "300:1100", "movement.wall_stick": "62.5:250", "surf.retreat": "0.3:1.2", "surf.ram_retreat": "1:4", "surf.caution": "0.15:0.6", "surf.ram_caution": "1.5:6", "surf.horizon": "10:40", "surf.waves": "1:3", "surf.beam": "1:6", "surf.replan_turns": "4:16", "shield.attempts": "2:8"}, "base": {"tracker.speed_smoothing": 0, "tracker.turn_rate_smoothing": 0, "tracker.forget_turns": 40, "tracker.hit_rate_retention": 0.999, "tracker.prior_skill": 1.4, "tracker.prior_hits": 1.5, "radar.mode": "auto", "radar.lock_margin": 15, "radar.patience_turns": 16, "gun.mode": "auto", "gun.wall_prediction": "clamp", "gun.stale_turns": 12, "gun.hold_fire_turns": 24, "gun.tolerance": 0.5, "gun.switch_ratio": 0.8, "gun.neighbours": true, "gun.anti_surfer": true, "gun.random": true, "gun.anti_mirror": true, "gun.shadow_weight": 1, "gun.jitter": 0.1, "gun.late_discount": 0.8, "gun.peak_bias": 1.01, "gun.score_retention": 0.998, "gun.least_waves": 30, "gun.random_spread": 0.5, "gun.confidence": 1, "gun.spare_turns": 2, "gun.waiting_discount": 0.93, "gun.power_step": 0.2, "power.mode": "score", "power.max": 3, "power.min": 1.2, "power.near_distance": 200, "power.far_distance": 700, "power.low_energy": 30, "power.reserve": 0.1, "power.model_variance": 0.01, "power.prior_points": 100, "power.prior_enemy_points": 25, "power.silence_cost": 0.5, "movement.mode": "surf", "movement.preferred_distance": 600, "movement.max_tilt": 40, "movement.reverse_chance": 0.02, "movement.wall_margin": 8, "movement.wall_stick": 125, "movement.clear_turns": 12, "movement.most_direct": 0.77, "movement.wall_gap": 2, "movement.most_excess": 0.6, "surf.retreat": 0.6, "surf.ram_retreat": 2, "surf.caution": 0.3, "surf.ram_caution": 3, "surf.horizon": 20, "surf.waves": 2, "surf.beam": 3, "surf.replan_turns": 8, "surf.simple_guns": true, "surf.bullet_learning": true, "surf.flatteners": true, "surf.shadows": true, "surf.anti_ram": true, "surf.ramming_speed": 3.5, "surf.ramming_rate": 0.01, "surf.ramming_turns": 25, "surf.least_chance": 0.01, "surf.wall_zone": 150, "surf.wall_cost": 0.1, "surf.corner_cost": 0.5, "surf.idle_turns": 20, "surf.most_switches": 24, "surf.kept_plans": 64, "surf.waiting_stride": 3, "surf.lateral_fraction": 0.9, "surf.later_stride": 2, "shield.enabled": true, "shield.attempts": 4, "shield.parrying_range": 100, "shield.dodging_range": 180, "shield.patience_turns": 8, "shield.proven_patience_turns": 60, "shield.proof_blocks": 5, "shield.least_lead": 1, "shield.dodging_turns": 8, "shield.sound_overlap": 10, "shield.dearest_parry": 0.45, "shield.aim_tolerance": 0.001, "shield.aim_retention": 0.85, "shield.trust": 28, "shield.fight_points": 88, "shield.fight_loss": 19, "shield.sidestep": 0.1, "melee.caution": 0.5, "melee.greed": 15, "melee.thrift": 1.3, "melee.courses": 14, "melee.surfing": true, "melee.replays": true, "melee.legs": 2, "melee.leg_turns": 15, "melee.beam": 3, "melee.locked_turns": 10, "melee.replan_turns": 3, "melee.appeal_exponent": 4, "melee.careless_chance": 0.4, "melee.stray_spread": 0.15, "melee.last_energy": 5, "melee.trial_hits": 4, "melee.most_targets": 7, "melee.circular_replays": 2, "melee.prior_trust": 5, "melee.doubtful_distance": 700, "melee.delay_discount": 0.95, "melee.neighbours": 70, "melee.longest_gap": 12, "melee.enemy_energy_margin": 20, "melee.own_energy_margin": 5, "melee.thrift_exponent": 1.3, "melee.rivalry": 0.7, "melee.horizon_ratio": 1.5, "team.messages": true, "team.focus": 1.3, "team.press": 2.5, "team.volley": true, "team.droid": false, "team.dodging_turns": 30, "team.least_stray": 8, "team.planned_stray": 1, "team.guessed_stray": 4, "team.most_stray": 100, "team.silent_turns": 3, "team.arc_turns": 16, "team.neglect_turns": 10, "team.look_distance": 40, "team.least_health": 20, "danger.retention": 0.998, "danger.prior_strength": 7, "danger.kept_bullets": 400, "danger.refinements": 2, "danger.aim_error": 10, "danger.mean_turns": 16, "danger.edge_blur": 0.1, "danger.misdating_shift": 2, "danger.agreement": 0.7, "risk.skill_exponent": 0.2, "risk.most_shooters": 10, "risk.clearance": 70, "risk.collision_cost": 10, "risk.lone_caution": 0.16, "risk.needed_energy": 35, "risk.greed_step": 60, "risk.most_greed": 2, "risk.lure_exponent": 3.5, "risk.arc_turns": 8, "risk.clearly_nearer": 0.8, "risk.idleness_cost": 1.1, "risk.in_line_cost": 0.7, "risk.mate_menace": 0.15, "volley.weak_ratio": 0.15, "volley.safe_energy": 40, "volley.least_success": 0.25, "volley.prior_successes": 2, "volley.widest_lead": 30, "volley.lowest_floor": 8, "volley.highest_floor": 30, "volley.help_energy": 45, "volley.least_damage": 1.5, "volley.ripe_energy": 14, "volley.standing_range": 400, "volley.moving_range": 200, "volley.cooling_turns": 3, "volley.notice_turns": 5, "volley.spare_turns": 2, "volley.swap_distance": 60}}');
CREATE TABLE trial_heartbeats (
	trial_heartbeat_id INTEGER NOT NULL, 
	trial_id INTEGER NOT NULL, 
	heartbeat DATETIME NOT NULL, 
	PRIMARY KEY (trial_heartbeat_id), 
	UNIQUE (trial_id), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
CREATE TABLE trial_intermediate_values (
	trial_intermediate_value_id INTEGER NOT NULL, 
	trial_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	intermediate_value FLOAT, 
	intermediate_value_type VARCHAR(7) NOT NULL, 
	PRIMARY KEY (trial_intermediate_value_id), 
	UNIQUE (trial_id, step), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_intermediate_values" VALUES(1,1,1,8.95287958115183357676e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(2,2,1,8.92761394101876675204e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(3,3,1,8.96176707244270289755e+01,'FINITE');
CREATE TABLE trial_params (
	param_id INTEGER NOT NULL, 
	trial_id INTEGER, 
	param_name VARCHAR(512), 
	param_value FLOAT, 
	distribution_json TEXT, 
	PRIMARY KEY (param_id), 
	UNIQUE (trial_id, param_name), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_params" VALUES(1,1,'tracker.speed_smoothing',0.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.095, "log": false}}');
INSERT INTO "trial_params" VALUES(2,1,'tracker.turn_rate_smoothing',0.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.095, "log": false}}');
INSERT INTO "trial_params" VALUES(3,1,'tracker.forget_turns',40.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 20, "high": 80}}');
INSERT INTO "trial_params" VALUES(4,1,'radar.lock_margin',15.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 7.5, "high": 22.0, "log": false}}');
INSERT INTO "trial_params" VALUES(5,1,'gun.stale_turns',12.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 6, "high": 24}}');
INSERT INTO "trial_params" VALUES(6,1,'gun.hold_fire_turns',24.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 12, "high": 48}}');
INSERT INTO "trial_params" VALUES(7,1,'gun.tolerance',0.5,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.25, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(8,1,'gun.shadow_weight',1.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.5, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(9,1,'gun.jitter',0.1,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(10,1,'power.max',3.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.5, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(11,1,'power.reserve',0.1,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(12,1,'movement.preferred_distance',600.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 300.0, "high": 1100.0, "log": false}}');
INSERT INTO "trial_params" VALUES(13,1,'movement.wall_stick',125.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 62.5, "high": 250.0, "log": false}}');
INSERT INTO "trial_params" VALUES(14,1,'surf.retreat',0.6,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.3, "high": 1.2, "log": false}}');
INSERT INTO "trial_params" VALUES(15,1,'surf.ram_retreat',2.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.0, "high": 4.0, "log": false}}');
INSERT INTO "trial_params" VALUES(16,1,'surf.caution',0.3,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.15, "high": 0.6, "log": false}}');
INSERT INTO "trial_params" VALUES(17,1,'surf.ram_caution',3.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.5, "high": 6.0, "log": false}}');
INSERT INTO "trial_params" VALUES(18,1,'surf.horizon',20.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 10.0, "high": 40.0, "log": false}}');
INSERT INTO "trial_params" VALUES(19,1,'surf.waves',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 3}}');
INSERT INTO "trial_params" VALUES(20,1,'surf.beam',3.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 6}}');
INSERT INTO "trial_params" VALUES(21,1,'surf.replan_turns',8.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 4, "high": 16}}');
INSERT INTO "trial_params" VALUES(22,1,'shield.attempts',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 8}}');
INSERT INTO "trial_params" VALUES(23,2,'tracker.speed_smoothing',3.9617090446744530896e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.095, "log": false}}');
INSERT INTO "trial_params" VALUES(24,2,'tracker.turn_rate_smoothing',6.84308268770050243112e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.095, "log": false}}');
INSERT INTO "trial_params" VALUES(25,2,'tracker.forget_turns',20.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 20, "high": 80}}');
INSERT INTO "trial_params" VALUES(26,2,'radar.lock_margin',1.1883822303161675649e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 7.5, "high": 22.0, "log": false}}');
INSERT INTO "trial_params" VALUES(27,2,'gun.stale_turns',8.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 6, "high": 24}}');
INSERT INTO "trial_params" VALUES(28,2,'gun.hold_fire_turns',15.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 12, "high": 48}}');
INSERT INTO "trial_params" VALUES(29,2,'gun.tolerance',3.89695158533253205312e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.25, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(30,2,'gun.shadow_weight',1.0183410905645715605e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.5, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(31,2,'gun.jitter',1.09515121134600504348e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(32,2,'power.max',2.3082251010050356399e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.5, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(33,2,'power.reserve',1.12879177160494226228e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(34,2,'movement.preferred_distance',8.4817560031740754315e+02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 300.0, "high": 1100.0, "log": false}}');
INSERT INTO "trial_params" VALUES(35,2,'movement.wall_stick',1.00834796824659520095e+02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 62.5, "high": 250.0, "log": false}}');
INSERT INTO "trial_params" VALUES(36,2,'surf.retreat',1.09030569275185085231e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.3, "high": 1.2, "log": false}}');
INSERT INTO "trial_params" VALUES(37,2,'surf.ram_retreat',1.08216277959377848993e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.0, "high": 4.0, "log": false}}');
INSERT INTO "trial_params" VALUES(38,2,'surf.caution',4.51710379580280929623e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.15, "high": 0.6, "log": false}}');
INSERT INTO "trial_params" VALUES(39,2,'surf.ram_caution',3.37787161065207142129e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.5, "high": 6.0, "log": false}}');
INSERT INTO "trial_params" VALUES(40,2,'surf.horizon',2.67606948533725486072e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 10.0, "high": 40.0, "log": false}}');
INSERT INTO "trial_params" VALUES(41,2,'surf.waves',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 3}}');
INSERT INTO "trial_params" VALUES(42,2,'surf.beam',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 6}}');
INSERT INTO "trial_params" VALUES(43,2,'surf.replan_turns',14.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 4, "high": 16}}');
INSERT INTO "trial_params" VALUES(44,2,'shield.attempts',8.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 8}}');
INSERT INTO "trial_params" VALUES(45,3,'tracker.speed_smoothing',4.14195157034903602144e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.095, "log": false}}');
INSERT INTO "trial_params" VALUES(46,3,'tracker.turn_rate_smoothing',2.4629920236496766206e-03,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.095, "log": false}}');
INSERT INTO "trial_params" VALUES(47,3,'tracker.forget_turns',53.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 20, "high": 80}}');
INSERT INTO "trial_params" VALUES(48,3,'radar.lock_margin',1.38121746929650157653e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 7.5, "high": 22.0, "log": false}}');
INSERT INTO "trial_params" VALUES(49,3,'gun.stale_turns',13.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 6, "high": 24}}');
INSERT INTO "trial_params" VALUES(50,3,'gun.hold_fire_turns',24.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 12, "high": 48}}');
INSERT INTO "trial_params" VALUES(51,3,'gun.tolerance',4.03486475528381904886e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.25, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(52,3,'gun.shadow_weight',1.42890644952599554784e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.5, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(53,3,'gun.jitter',9.49482010511784879636e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(54,3,'power.max',1.90024091265429984076e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.5, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(55,3,'power.reserve',1.4317007491539424091e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(56,3,'movement.preferred_distance',7.23313675421631273841e+02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 300.0, "high": 1100.0, "log": false}}');
INSERT INTO "trial_params" VALUES(57,3,'movement.wall_stick',8.77337397521750403904e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 62.5, "high": 250.0, "log": false}}');
INSERT INTO "trial_params" VALUES(58,3,'surf.retreat',7.62220309139171714463e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.3, "high": 1.2, "log": false}}');
INSERT INTO "trial_params" VALUES(59,3,'surf.ram_retreat',1.55331959694074583921e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.0, "high": 4.0, "log": false}}');
INSERT INTO "trial_params" VALUES(60,3,'surf.caution',0.503400816517503,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.15, "high": 0.6, "log": false}}');
INSERT INTO "trial_params" VALUES(61,3,'surf.ram_caution',5.3428888168777,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.5, "high": 6.0, "log": false}}');
INSERT INTO "trial_params" VALUES(62,3,'surf.horizon',2.48271051214578335479e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 10.0, "high": 40.0, "log": false}}');
INSERT INTO "trial_params" VALUES(63,3,'surf.waves',3.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 3}}');
INSERT INTO "trial_params" VALUES(64,3,'surf.beam',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 6}}');
INSERT INTO "trial_params" VALUES(65,3,'surf.replan_turns',10.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 4, "high": 16}}');
INSERT INTO "trial_params" VALUES(66,3,'shield.attempts',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 8}}');
CREATE TABLE trial_system_attributes (
	trial_system_attribute_id INTEGER NOT NULL, 
	trial_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (trial_system_attribute_id), 
	UNIQUE (trial_id, "key"), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_system_attributes" VALUES(1,1,'fixed_params','{"tracker.speed_smoothing": 0, "tracker.turn_rate_smoothing": 0, "tracker.forget_turns": 40, "radar.lock_margin": 15, "gun.stale_turns": 12, "gun.hold_fire_turns": 24, "gun.tolerance": 0.5, "gun.shadow_weight": 1, "gun.jitter": 0.1, "power.max": 3, "power.reserve": 0.1, "movement.preferred_distance": 600, "movement.wall_stick": 125, "surf.retreat": 0.6, "surf.ram_retreat": 2, "surf.caution": 0.3, "surf.ram_caution": 3, "surf.horizon": 20, "surf.waves": 2, "surf.beam": 3, "surf.replan_turns": 8, "shield.attempts": 4}');
CREATE TABLE trial_user_attributes (
	trial_user_attribute_id INTEGER NOT NULL, 
	trial_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (trial_user_attribute_id), 
	UNIQUE (trial_id, "key"), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_user_attributes" VALUES(1,1,'changes','{}');
INSERT INTO "trial_user_attributes" VALUES(2,2,'changes','{"tracker.speed_smoothing": 0.0396, "tracker.turn_rate_smoothing": 0.0684, "tracker.forget_turns": 20, "radar.lock_margin": 11.9, "gun.stale_turns": 8, "gun.hold_fire_turns": 15, "gun.tolerance": 0.39, "gun.shadow_weight": 1.02, "gun.jitter": 0.11, "power.max": 2.31, "power.reserve": 0.113, "movement.preferred_distance": 848, "movement.wall_stick": 101, "surf.retreat": 1.09, "surf.ram_retreat": 1.08, "surf.caution": 0.452, "surf.ram_caution": 3.38, "surf.horizon": 26.8, "surf.waves": 1, "surf.beam": 2, "surf.replan_turns": 14, "shield.attempts": 8}');
INSERT INTO "trial_user_attributes" VALUES(3,3,'changes','{"tracker.speed_smoothing": 0.0414, "tracker.turn_rate_smoothing": 0.0025, "tracker.forget_turns": 53, "radar.lock_margin": 13.8, "gun.stale_turns": 13, "gun.tolerance": 0.403, "gun.shadow_weight": 1.43, "gun.jitter": 0.095, "power.max": 1.9, "power.reserve": 0.143, "movement.preferred_distance": 723, "movement.wall_stick": 88, "surf.retreat": 0.762, "surf.ram_retreat": 1.55, "surf.caution": 0.503, "surf.ram_caution": 5.34, "surf.horizon": 24.8, "surf.waves": 3, "surf.beam": 1, "surf.replan_turns": 10, "shield.attempts": 2}');
CREATE TABLE trial_values (
	trial_value_id INTEGER NOT NULL, 
	trial_id INTEGER NOT NULL, 
	objective INTEGER NOT NULL, 
	value FLOAT, 
	value_type VARCHAR(7) NOT NULL, 
	PRIMARY KEY (trial_value_id), 
	UNIQUE (trial_id, objective), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_values" VALUES(1,1,0,8.95287958115183357676e+01,'FINITE');
INSERT INTO "trial_values" VALUES(2,2,0,8.92761394101876675204e+01,'FINITE');
INSERT INTO "trial_values" VALUES(3,3,0,8.96176707244270289755e+01,'FINITE');
CREATE TABLE trials (
	trial_id INTEGER NOT NULL, 
	number INTEGER, 
	study_id INTEGER, 
	state VARCHAR(8) NOT NULL, 
	datetime_start DATETIME, 
	datetime_complete DATETIME, 
	PRIMARY KEY (trial_id), 
	FOREIGN KEY(study_id) REFERENCES studies (study_id)
);
INSERT INTO "trials" VALUES(1,0,1,'COMPLETE','2026-12-31 22:12:01.602457','2026-12-31 22:12:02.154791');
INSERT INTO "trials" VALUES(2,1,1,'COMPLETE','2026-12-31 22:12:02.200859','2026-12-31 22:12:02.726786');
INSERT INTO "trials" VALUES(3,2,1,'COMPLETE','2026-12-31 22:12:02.773104','2026-12-31 22:12:03.218834');
CREATE TABLE version_info (
	version_info_id INTEGER NOT NULL, 
	schema_version INTEGER, 
	library_version VARCHAR(256), 
	PRIMARY KEY (version_info_id), 
	CHECK (version_info_id=1)
);
INSERT INTO "version_info" VALUES(1,12,'5.1.0');
CREATE UNIQUE INDEX ix_studies_study_name ON studies (study_name);
CREATE INDEX ix_trials_study_id ON trials (study_id);
COMMIT;
