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
INSERT INTO "study_user_attributes" VALUES(1,1,'terms','{"format": 1, "game": "1v1", "server": "1.3", "rounds": 1, "battles": 2, "against": ["spinner", "epicycle:rival.json"], "profiles": {"epicycle:rival.json": {"tracker.speed_smoothing": 0, "tracker.turn_rate_smoothing": 0, "tracker.forget_turns": 40, "tracker.hit_rate_retention": 0.999, "tracker.prior_skill": 1.4, "tracker.prior_hits": 1.5, "radar.mode": "auto", "radar.lock_margin": 15, "radar.patience_turns": 16, "gun.mode": "linear", "gun.wall_prediction": "clamp", "gun.stale_turns": 12, "gun.hold_fire_turns": 24, "gun.tolerance": 0.5, "gun.switch_ratio": 0.8, "gun.neighbours": true, "gun.anti_surfer": true, "gun.random": true, "gun.anti_mirror": true, "gun.shadow_weight": 1, "gun.jitter": 0.1, "gun.late_discount": 0.8, "gun.peak_bias": 1.01, "gun.score_retention": 0.998, "gun.least_waves": 30, "gun.random_spread": 0.5, "gun.confidence": 1, "gun.spare_turns": 2, "gun.waiting_discount": 0.93, "gun.power_step": 0.2, "power.mode": "score", "power.max": 3, "power.min": 1.2, "power.near_distance": 200, "power.far_distance": 700, "power.low_energy": 30, "power.reserve": 0.1, "power.model_variance": 0.01, "power.prior_points": 100, "power.prior_enemy_points": 25, "power.silence_cost": 0.5, "movement.mode": "orbit", "movement.preferred_distance": 600, "movement.max_tilt": 40, "movement.reverse_chance": 0.02, "movement.wall_margin": 8, "movement.wall_stick": 125, "movement.clear_turns": 12, "movement.most_direct": 0.77, "movement.wall_gap": 2, "movement.most_excess": 0.6, "surf.retreat": 0.6, "surf.ram_retreat": 2, "surf.caution": 0.3, "surf.ram_caution": 3, "surf.horizon": 20, "surf.waves": 2, "surf.beam": 3, "surf.replan_turns": 8, "surf.simple_guns": true, "surf.bullet_learning": true, "surf.flatteners": true, "surf.shadows": true, "surf.anti_ram": true, "surf.ramming_speed": 3.5, "surf.ramming_rate": 0.01, "surf.ramming_turns": 25, "surf.least_chance": 0.01, "surf.wall_zone": 150, "surf.wall_cost": 0.1, "surf.corner_cost": 0.5, "surf.idle_turns": 20, "surf.most_switches": 24, "surf.kept_plans": 64, "surf.waiting_stride": 3, "surf.lateral_fraction": 0.9, "surf.later_stride": 2, "shield.enabled": true, "shield.attempts": 4, "shield.parrying_range": 100, "shield.dodging_range": 180, "shield.patience_turns": 8, "shield.proven_patience_turns": 60, "shield.proof_blocks": 5, "shield.least_lead": 1, "shield.dodging_turns": 8, "shield.sound_overlap": 10, "shield.dearest_parry": 0.45, "shield.aim_tolerance": 0.001, "shield.aim_retention": 0.85, "shield.trust": 28, "shield.fight_points": 88, "shield.fight_loss": 19, "shield.sidestep": 0.1, "melee.caution": 0.5, "melee.greed": 15, "melee.thrift": 1.3, "melee.courses": 14, "melee.surfing": true, "melee.replays": true, "melee.legs": 2, "melee.leg_turns": 15, "melee.beam": 3, "melee.locked_turns": 10, "melee.replan_turns": 3, "melee.appeal_exponent": 4, "melee.careless_chance": 0.4, "melee.stray_spread": 0.15, "melee.last_energy": 5, "melee.trial_hits": 4, "melee.most_targets": 7, "melee.circular_replays": 2, "melee.prior_trust": 5, "melee.doubtful_distance": 700, "melee.delay_discount": 0.95, "melee.neighbours": 70, "melee.longest_gap": 12, "melee.enemy_energy_margin": 20, "melee.own_energy_margin": 5, "melee.thrift_exponent": 1.3, "melee.rivalry": 0.7, "melee.horizon_ratio": 1.5, "team.messages": true, "team.focus": 1.3, "team.press": 2.5, "team.volley": true, "team.droid": false, "team.dodging_turns": 30, "team.least_stray": 8, "team.planned_stray": 1, "team.guessed_stray": 4, "team.most_stray": 100, "team.silent_turns": 3, "team.arc_turns": 16, "team.neglect_turns": 10, "team.look_distance": 40, "team.least_health": 20, "danger.retention": 0.998, "danger.prior_strength": 7, "danger.kept_bullets": 400, "danger.refinements": 2, "danger.aim_error": 10, "danger.mean_turns": 16, "danger.edge_blur": 0.1, "danger.misdating_shift": 2, "danger.agreement": 0.7, "risk.skill_exponent": 0.2, "risk.most_shooters": 10, "risk.clearance": 70, "risk.collision_cost": 10, "risk.lone_caution": 0.16, "risk.needed_energy": 35, "risk.greed_step": 60, "risk.most_greed": 2, "risk.lure_exponent": 3.5, "risk.arc_turns": 8, "risk.clearly_nearer": 0.8, "risk.idleness_cost": 1.1, "risk.in_line_cost": 0.7, "risk.mate_menace": 0.15, "volley.weak_ratio": 0.15, "volley.safe_energy": 40, "volley.least_success": 0.25, "volley.prior_successes": 2, "volley.widest_lead": 30, "volley.lowest_floor": 8, "volley.highest_floor": 30, "volley.help_energy": 45, "volley.least_damage": 1.5, "volley.ripe_energy": 14, "volley.standing_range": 400, "volley.moving_range": 200, "volley.cooling_turns": 3, "volley.notice_turns": 5, "volley.spare_turns": 2, "volley.swap_distance": 60}}, "params": {"power.max": "0.1:3"}, "base": {"tracker.speed_smoothing": 0, "tracker.turn_rate_smoothing": 0, "tracker.forget_turns": 40, "tracker.hit_rate_retention": 0.999, "tracker.prior_skill": 1.4, "tracker.prior_hits": 1.5, "radar.mode": "lock", "radar.lock_margin": 15, "radar.patience_turns": 16, "gun.mode": "circular", "gun.wall_prediction": "clamp", "gun.stale_turns": 12, "gun.hold_fire_turns": 24, "gun.tolerance": 0.5, "gun.switch_ratio": 0.8, "gun.neighbours": true, "gun.anti_surfer": true, "gun.random": true, "gun.anti_mirror": true, "gun.shadow_weight": 1, "gun.jitter": 0.1, "gun.late_discount": 0.8, "gun.peak_bias": 1.01, "gun.score_retention": 0.998, "gun.least_waves": 30, "gun.random_spread": 0.5, "gun.confidence": 1, "gun.spare_turns": 2, "gun.waiting_discount": 0.93, "gun.power_step": 0.2, "power.mode": "score", "power.max": 0.1, "power.min": 0.1, "power.near_distance": 200, "power.far_distance": 700, "power.low_energy": 30, "power.reserve": 0.1, "power.model_variance": 0.01, "power.prior_points": 100, "power.prior_enemy_points": 25, "power.silence_cost": 0.5, "movement.mode": "orbit", "movement.preferred_distance": 600, "movement.max_tilt": 40, "movement.reverse_chance": 0.02, "movement.wall_margin": 8, "movement.wall_stick": 125, "movement.clear_turns": 12, "movement.most_direct": 0.77, "movement.wall_gap": 2, "movement.most_excess": 0.6, "surf.retreat": 0.6, "surf.ram_retreat": 2, "surf.caution": 0.3, "surf.ram_caution": 3, "surf.horizon": 20, "surf.waves": 2, "surf.beam": 3, "surf.replan_turns": 8, "surf.simple_guns": true, "surf.bullet_learning": true, "surf.flatteners": true, "surf.shadows": true, "surf.anti_ram": true, "surf.ramming_speed": 3.5, "surf.ramming_rate": 0.01, "surf.ramming_turns": 25, "surf.least_chance": 0.01, "surf.wall_zone": 150, "surf.wall_cost": 0.1, "surf.corner_cost": 0.5, "surf.idle_turns": 20, "surf.most_switches": 24, "surf.kept_plans": 64, "surf.waiting_stride": 3, "surf.lateral_fraction": 0.9, "surf.later_stride": 2, "shield.enabled": true, "shield.attempts": 4, "shield.parrying_range": 100, "shield.dodging_range": 180, "shield.patience_turns": 8, "shield.proven_patience_turns": 60, "shield.proof_blocks": 5, "shield.least_lead": 1, "shield.dodging_turns": 8, "shield.sound_overlap": 10, "shield.dearest_parry": 0.45, "shield.aim_tolerance": 0.001, "shield.aim_retention": 0.85, "shield.trust": 28, "shield.fight_points": 88, "shield.fight_loss": 19, "shield.sidestep": 0.1, "melee.caution": 0.5, "melee.greed": 15, "melee.thrift": 1.3, "melee.courses": 14, "melee.surfing": true, "melee.replays": true, "melee.legs": 2, "melee.leg_turns": 15, "melee.beam": 3, "melee.locked_turns": 10, "melee.replan_turns": 3, "melee.appeal_exponent": 4, "melee.careless_chance": 0.4, "melee.stray_spread": 0.15, "melee.last_energy": 5, "melee.trial_hits": 4, "melee.most_targets": 7, "melee.circular_replays": 2, "melee.prior_trust": 5, "melee.doubtful_distance": 700, "melee.delay_discount": 0.95, "melee.neighbours": 70, "melee.longest_gap": 12, "melee.enemy_energy_margin": 20, "melee.own_energy_margin": 5, "melee.thrift_exponent": 1.3, "melee.rivalry": 0.7, "melee.horizon_ratio": 1.5, "team.messages": true, "team.focus": 1.3, "team.press": 2.5, "team.volley": true, "team.droid": false, "team.dodging_turns": 30, "team.least_stray": 8, "team.planned_stray": 1, "team.guessed_stray": 4, "team.most_stray": 100, "team.silent_turns": 3, "team.arc_turns": 16, "team.neglect_turns": 10, "team.look_distance": 40, "team.least_health": 20, "danger.retention": 0.998, "danger.prior_strength": 7, "danger.kept_bullets": 400, "danger.refinements": 2, "danger.aim_error": 10, "danger.mean_turns": 16, "danger.edge_blur": 0.1, "danger.misdating_shift": 2, "danger.agreement": 0.7, "risk.skill_exponent": 0.2, "risk.most_shooters": 10, "risk.clearance": 70, "risk.collision_cost": 10, "risk.lone_caution": 0.16, "risk.needed_energy": 35, "risk.greed_step": 60, "risk.most_greed": 2, "risk.lure_exponent": 3.5, "risk.arc_turns": 8, "risk.clearly_nearer": 0.8, "risk.idleness_cost": 1.1, "risk.in_line_cost": 0.7, "risk.mate_menace": 0.15, "volley.weak_ratio": 0.15, "volley.safe_energy": 40, "volley.least_success": 0.25, "volley.prior_successes": 2, "volley.widest_lead": 30, "volley.lowest_floor": 8, "volley.highest_floor": 30, "volley.help_energy": 45, "volley.least_damage": 1.5, "volley.ripe_energy": 14, "volley.standing_range": 400, "volley.moving_range": 200, "volley.cooling_turns": 3, "volley.notice_turns": 5, "volley.spare_turns": 2, "volley.swap_distance": 60}}');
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
INSERT INTO "trial_intermediate_values" VALUES(1,1,1,4.43716901480185583767e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(2,1,2,2.66760604390808069301e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(3,2,1,5.86514468199972398548e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(4,2,2,7.22784258588782506631e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(5,3,1,5.85996715243851582508e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(6,3,2,7.16959758381346432551e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(7,4,1,58.4182977771113,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(8,4,2,7.25317124293243153942e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(9,5,1,6.11959721931115581145e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(10,5,2,7.84339630645218903719e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(11,6,1,5.53673564634447643592e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(12,7,1,6.30033270063657369064e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(13,7,2,7.90461998906925771262e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(14,8,1,5.38909078101917771164e+01,'FINITE');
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
INSERT INTO "trial_params" VALUES(1,1,'power.max',0.1,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(2,2,'power.max',1.30936381363746456862e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(3,3,'power.max',1.36438521621181085841e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(4,4,'power.max',1.69731391746626902872e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(5,5,'power.max',2.90438653313966232971e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(6,6,'power.max',7.43780196160244488901e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(7,7,'power.max',2.68929443916440469308e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(8,8,'power.max',3.21294039184475799242e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 3.0, "log": false}}');
CREATE TABLE trial_system_attributes (
	trial_system_attribute_id INTEGER NOT NULL, 
	trial_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (trial_system_attribute_id), 
	UNIQUE (trial_id, "key"), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_system_attributes" VALUES(1,1,'fixed_params','{"power.max": 0.1}');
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
INSERT INTO "trial_user_attributes" VALUES(2,2,'changes','{"power.max": 1.31}');
INSERT INTO "trial_user_attributes" VALUES(3,3,'changes','{"power.max": 1.36}');
INSERT INTO "trial_user_attributes" VALUES(4,4,'changes','{"power.max": 1.7}');
INSERT INTO "trial_user_attributes" VALUES(5,5,'changes','{"power.max": 2.9}');
INSERT INTO "trial_user_attributes" VALUES(6,6,'changes','{"power.max": 0.74}');
INSERT INTO "trial_user_attributes" VALUES(7,7,'changes','{"power.max": 2.69}');
INSERT INTO "trial_user_attributes" VALUES(8,8,'changes','{"power.max": 0.32}');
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
INSERT INTO "trial_values" VALUES(1,1,0,2.66760604390808069301e+01,'FINITE');
INSERT INTO "trial_values" VALUES(2,2,0,7.22784258588782506631e+01,'FINITE');
INSERT INTO "trial_values" VALUES(3,3,0,7.16959758381346432551e+01,'FINITE');
INSERT INTO "trial_values" VALUES(4,4,0,7.25317124293243153942e+01,'FINITE');
INSERT INTO "trial_values" VALUES(5,5,0,7.84339630645218903719e+01,'FINITE');
INSERT INTO "trial_values" VALUES(6,6,0,5.53673564634447643592e+01,'FINITE');
INSERT INTO "trial_values" VALUES(7,7,0,7.90461998906925771262e+01,'FINITE');
INSERT INTO "trial_values" VALUES(8,8,0,5.38909078101917771164e+01,'FINITE');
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
INSERT INTO "trials" VALUES(1,0,1,'COMPLETE','2026-12-31 22:12:13.719245','2026-12-31 22:12:13.908679');
INSERT INTO "trials" VALUES(2,1,1,'COMPLETE','2026-12-31 22:12:13.948121','2026-12-31 22:12:14.124950');
INSERT INTO "trials" VALUES(3,2,1,'COMPLETE','2026-12-31 22:12:14.167287','2026-12-31 22:12:14.379350');
INSERT INTO "trials" VALUES(4,3,1,'COMPLETE','2026-12-31 22:12:14.415970','2026-12-31 22:12:14.587817');
INSERT INTO "trials" VALUES(5,4,1,'COMPLETE','2026-12-31 22:12:14.622984','2026-12-31 22:12:14.824167');
INSERT INTO "trials" VALUES(6,5,1,'PRUNED','2026-12-31 22:12:14.858914','2026-12-31 22:12:15.006483');
INSERT INTO "trials" VALUES(7,6,1,'COMPLETE','2026-12-31 22:12:15.031087','2026-12-31 22:12:15.203538');
INSERT INTO "trials" VALUES(8,7,1,'PRUNED','2026-12-31 22:12:15.239816','2026-12-31 22:12:15.367221');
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
