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
INSERT INTO "study_user_attributes" VALUES(1,1,'terms','{"format": 1, "game": "1v1", "rounds": 1, "battles": 1, "against": ["spinner"], "profiles": {}, "params": {"tracker.speed_smoothing": "0:0.095", "tracker.turn_rate_smoothing": "0:0.095", "tracker.forget_turns": "20:80", "radar.lock_margin": "7.5:22", "gun.stale_turns": "6:24", "gun.hold_fire_turns": "12:48", "gun.tolerance": "0.25:1", "gun.switch_ratio": "0.4:1", "gun.shadow_weight": "0.5:2", "gun.jitter": "0.05:0.2", "power.max": "1.5:3", "power.min": "0.6:2.4", "power.near_distance": "100:400", "power.far_distance": "350:1400", "power.low_energy": "15:60", "power.reserve": "0.05:0.2", "movement.preferred_distance": "375:1100", "movement.max_tilt": "20:80", "movement.reverse_chance": "0.01:0.04", "movement.wall_margin": "4:16", "movement.wall_stick": "62.5:250", "movement.clear_turns": "6:24", "surf.retreat": "0.5:2", "surf.ram_retreat": "1:4", "surf.caution": "0.25:1", "surf.ram_caution": "1.5:6", "surf.horizon": "15:60", "surf.waves": "1:3", "surf.beam": "2:8", "surf.replan_turns": "3:12", "shield.attempts": "2:8", "melee.caution": "0.25:1", "melee.greed": "7.5:30", "melee.thrift": "0.65:2.6", "melee.courses": "7:28", "team.focus": "1:2.6", "team.press": "1.25:5"}, "base": {"tracker.speed_smoothing": 0, "tracker.turn_rate_smoothing": 0, "tracker.forget_turns": 40, "radar.mode": "auto", "radar.lock_margin": 15, "gun.mode": "auto", "gun.wall_prediction": "clamp", "gun.stale_turns": 12, "gun.hold_fire_turns": 24, "gun.tolerance": 0.5, "gun.switch_ratio": 0.8, "gun.neighbours": true, "gun.anti_surfer": true, "gun.random": true, "gun.anti_mirror": true, "gun.shadow_weight": 1, "gun.jitter": 0.1, "power.mode": "score", "power.max": 3, "power.min": 1.2, "power.near_distance": 200, "power.far_distance": 700, "power.low_energy": 30, "power.reserve": 0.1, "movement.mode": "surf", "movement.preferred_distance": 750, "movement.max_tilt": 40, "movement.reverse_chance": 0.02, "movement.wall_margin": 8, "movement.wall_stick": 125, "movement.clear_turns": 12, "surf.retreat": 1, "surf.ram_retreat": 2, "surf.caution": 0.5, "surf.ram_caution": 3, "surf.horizon": 30, "surf.waves": 2, "surf.beam": 4, "surf.replan_turns": 6, "surf.simple_guns": true, "surf.bullet_learning": true, "surf.flatteners": true, "surf.shadows": true, "surf.anti_ram": true, "shield.enabled": true, "shield.attempts": 4, "melee.caution": 0.5, "melee.greed": 15, "melee.thrift": 1.3, "melee.courses": 14, "melee.surfing": true, "melee.replays": true, "team.messages": true, "team.focus": 1.3, "team.press": 2.5, "team.volley": true, "team.droid": false}}');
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
INSERT INTO "trial_intermediate_values" VALUES(1,1,1,100.0,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(2,2,1,100.0,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(3,3,1,100.0,'FINITE');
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
INSERT INTO "trial_params" VALUES(8,1,'gun.switch_ratio',0.8,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.4, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(9,1,'gun.shadow_weight',1.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.5, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(10,1,'gun.jitter',0.1,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(11,1,'power.max',3.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.5, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(12,1,'power.min',1.2,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.6, "high": 2.4, "log": false}}');
INSERT INTO "trial_params" VALUES(13,1,'power.near_distance',200.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 100.0, "high": 400.0, "log": false}}');
INSERT INTO "trial_params" VALUES(14,1,'power.far_distance',700.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 350.0, "high": 1400.0, "log": false}}');
INSERT INTO "trial_params" VALUES(15,1,'power.low_energy',30.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 15.0, "high": 60.0, "log": false}}');
INSERT INTO "trial_params" VALUES(16,1,'power.reserve',0.1,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(17,1,'movement.preferred_distance',750.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 375.0, "high": 1100.0, "log": false}}');
INSERT INTO "trial_params" VALUES(18,1,'movement.max_tilt',40.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 20.0, "high": 80.0, "log": false}}');
INSERT INTO "trial_params" VALUES(19,1,'movement.reverse_chance',0.02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.01, "high": 0.04, "log": false}}');
INSERT INTO "trial_params" VALUES(20,1,'movement.wall_margin',8.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 4.0, "high": 16.0, "log": false}}');
INSERT INTO "trial_params" VALUES(21,1,'movement.wall_stick',125.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 62.5, "high": 250.0, "log": false}}');
INSERT INTO "trial_params" VALUES(22,1,'movement.clear_turns',12.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 6, "high": 24}}');
INSERT INTO "trial_params" VALUES(23,1,'surf.retreat',1.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.5, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(24,1,'surf.ram_retreat',2.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.0, "high": 4.0, "log": false}}');
INSERT INTO "trial_params" VALUES(25,1,'surf.caution',0.5,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.25, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(26,1,'surf.ram_caution',3.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.5, "high": 6.0, "log": false}}');
INSERT INTO "trial_params" VALUES(27,1,'surf.horizon',30.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 15.0, "high": 60.0, "log": false}}');
INSERT INTO "trial_params" VALUES(28,1,'surf.waves',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 3}}');
INSERT INTO "trial_params" VALUES(29,1,'surf.beam',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 8}}');
INSERT INTO "trial_params" VALUES(30,1,'surf.replan_turns',6.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 3, "high": 12}}');
INSERT INTO "trial_params" VALUES(31,1,'shield.attempts',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 8}}');
INSERT INTO "trial_params" VALUES(32,1,'melee.caution',0.5,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.25, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(33,1,'melee.greed',15.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 7.5, "high": 30.0, "log": false}}');
INSERT INTO "trial_params" VALUES(34,1,'melee.thrift',1.3,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.65, "high": 2.6, "log": false}}');
INSERT INTO "trial_params" VALUES(35,1,'melee.courses',14.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 7, "high": 28}}');
INSERT INTO "trial_params" VALUES(36,1,'team.focus',1.3,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.0, "high": 2.6, "log": false}}');
INSERT INTO "trial_params" VALUES(37,1,'team.press',2.5,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.25, "high": 5.0, "log": false}}');
INSERT INTO "trial_params" VALUES(38,2,'tracker.speed_smoothing',3.9617090446744530896e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.095, "log": false}}');
INSERT INTO "trial_params" VALUES(39,2,'tracker.turn_rate_smoothing',6.84308268770050243112e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.095, "log": false}}');
INSERT INTO "trial_params" VALUES(40,2,'tracker.forget_turns',20.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 20, "high": 80}}');
INSERT INTO "trial_params" VALUES(41,2,'radar.lock_margin',1.1883822303161675649e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 7.5, "high": 22.0, "log": false}}');
INSERT INTO "trial_params" VALUES(42,2,'gun.stale_turns',8.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 6, "high": 24}}');
INSERT INTO "trial_params" VALUES(43,2,'gun.hold_fire_turns',15.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 12, "high": 48}}');
INSERT INTO "trial_params" VALUES(44,2,'gun.tolerance',3.89695158533253205312e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.25, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(45,2,'gun.switch_ratio',6.07336436225828668611e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.4, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(46,2,'gun.shadow_weight',1.09515121134600490471e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.5, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(47,2,'gun.jitter',1.30822510100503552887e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(48,2,'power.max',2.12879177160494226228e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.5, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(49,2,'power.min',1.83339510071416711411e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.6, "high": 2.4, "log": false}}');
INSERT INTO "trial_params" VALUES(50,2,'power.near_distance',1.61335674919455243528e+02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 100.0, "high": 400.0, "log": false}}');
INSERT INTO "trial_params" VALUES(51,2,'power.far_distance',1.27202330821049281437e+03,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 350.0, "high": 1400.0, "log": false}}');
INSERT INTO "trial_params" VALUES(52,2,'power.low_energy',1.62324416939066757943e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 15.0, "high": 60.0, "log": false}}');
INSERT INTO "trial_params" VALUES(53,2,'power.reserve',1.50570126526760356133e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(54,2,'movement.preferred_distance',677.545981716167,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 375.0, "high": 1100.0, "log": false}}');
INSERT INTO "trial_params" VALUES(55,2,'movement.max_tilt',53.5213897067451,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 20.0, "high": 80.0, "log": false}}');
INSERT INTO "trial_params" VALUES(56,2,'movement.reverse_chance',1.42116081578570127574e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.01, "high": 0.04, "log": false}}');
INSERT INTO "trial_params" VALUES(57,2,'movement.wall_margin',6.37721786901854592599e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 4.0, "high": 16.0, "log": false}}');
INSERT INTO "trial_params" VALUES(58,2,'movement.wall_stick',2.12639606626663123733e+02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 62.5, "high": 250.0, "log": false}}');
INSERT INTO "trial_params" VALUES(59,2,'movement.clear_turns',24.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 6, "high": 24}}');
INSERT INTO "trial_params" VALUES(60,2,'surf.retreat',9.70136267238864258288e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.5, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(61,2,'surf.ram_retreat',3.0769678470079422361e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.0, "high": 4.0, "log": false}}');
INSERT INTO "trial_params" VALUES(62,2,'surf.caution',9.07291864222028676678e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.25, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(63,2,'surf.ram_caution',5.52572998576731322373e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.5, "high": 6.0, "log": false}}');
INSERT INTO "trial_params" VALUES(64,2,'surf.horizon',1.88269895116400078904e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 15.0, "high": 60.0, "log": false}}');
INSERT INTO "trial_params" VALUES(65,2,'surf.waves',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 3}}');
INSERT INTO "trial_params" VALUES(66,2,'surf.beam',3.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 8}}');
INSERT INTO "trial_params" VALUES(67,2,'surf.replan_turns',11.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 3, "high": 12}}');
INSERT INTO "trial_params" VALUES(68,2,'shield.attempts',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 8}}');
INSERT INTO "trial_params" VALUES(69,2,'melee.caution',5.65830718753789096986e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.25, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(70,2,'melee.greed',2.90525144283862921676e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 7.5, "high": 30.0, "log": false}}');
INSERT INTO "trial_params" VALUES(71,2,'melee.thrift',1.68967230569738324774e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.65, "high": 2.6, "log": false}}');
INSERT INTO "trial_params" VALUES(72,2,'melee.courses',22.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 7, "high": 28}}');
INSERT INTO "trial_params" VALUES(73,2,'team.focus',1.50482500960970089209e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.0, "high": 2.6, "log": false}}');
INSERT INTO "trial_params" VALUES(74,2,'team.press',3.82437847880593873028e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.25, "high": 5.0, "log": false}}');
INSERT INTO "trial_params" VALUES(75,3,'tracker.speed_smoothing',4.14195157034903602144e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.095, "log": false}}');
INSERT INTO "trial_params" VALUES(76,3,'tracker.turn_rate_smoothing',2.4629920236496766206e-03,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.095, "log": false}}');
INSERT INTO "trial_params" VALUES(77,3,'tracker.forget_turns',53.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 20, "high": 80}}');
INSERT INTO "trial_params" VALUES(78,3,'radar.lock_margin',1.38121746929650157653e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 7.5, "high": 22.0, "log": false}}');
INSERT INTO "trial_params" VALUES(79,3,'gun.stale_turns',13.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 6, "high": 24}}');
INSERT INTO "trial_params" VALUES(80,3,'gun.hold_fire_turns',24.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 12, "high": 48}}');
INSERT INTO "trial_params" VALUES(81,3,'gun.tolerance',4.03486475528381904886e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.25, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(82,3,'gun.switch_ratio',7.71562579810398219137e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.4, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(83,3,'gun.shadow_weight',9.49482010511784713102e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.5, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(84,3,'gun.jitter',9.00240912654300118322e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(85,3,'power.max',2.43170074915394263115e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.5, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(86,3,'power.min',1.55245576969867027372e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.6, "high": 2.4, "log": false}}');
INSERT INTO "trial_params" VALUES(87,3,'power.near_distance',1.40373983603480070314e+02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 100.0, "high": 400.0, "log": false}}');
INSERT INTO "trial_params" VALUES(88,3,'power.far_distance',8.89257027329033689945e+02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 350.0, "high": 1400.0, "log": false}}');
INSERT INTO "trial_params" VALUES(89,3,'power.low_energy',2.32997939541111875882e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 15.0, "high": 60.0, "log": false}}');
INSERT INTO "trial_params" VALUES(90,3,'power.reserve',1.67800272172501041545e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(91,3,'movement.preferred_distance',9.94132087163629421435e+02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 375.0, "high": 1100.0, "log": false}}');
INSERT INTO "trial_params" VALUES(92,3,'movement.max_tilt',4.96542102429156670959e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 20.0, "high": 80.0, "log": false}}');
INSERT INTO "trial_params" VALUES(93,3,'movement.reverse_chance',3.53968445607240403405e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.01, "high": 0.04, "log": false}}');
INSERT INTO "trial_params" VALUES(94,3,'movement.wall_margin',4.95574572410873237515e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 4.0, "high": 16.0, "log": false}}');
INSERT INTO "trial_params" VALUES(95,3,'movement.wall_stick',1.57233641897819495622e+02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 62.5, "high": 250.0, "log": false}}');
INSERT INTO "trial_params" VALUES(96,3,'movement.clear_turns',7.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 6, "high": 24}}');
INSERT INTO "trial_params" VALUES(97,3,'surf.retreat',1.14218349139608421616e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.5, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(98,3,'surf.ram_retreat',1.28959274698183756768e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.0, "high": 4.0, "log": false}}');
INSERT INTO "trial_params" VALUES(99,3,'surf.caution',3.45369978775958097472e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.25, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(100,3,'surf.ram_caution',4.18535389040368066559e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.5, "high": 6.0, "log": false}}');
INSERT INTO "trial_params" VALUES(101,3,'surf.horizon',2.51705400271906150062e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 15.0, "high": 60.0, "log": false}}');
INSERT INTO "trial_params" VALUES(102,3,'surf.waves',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 3}}');
INSERT INTO "trial_params" VALUES(103,3,'surf.beam',3.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 8}}');
INSERT INTO "trial_params" VALUES(104,3,'surf.replan_turns',6.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 3, "high": 12}}');
INSERT INTO "trial_params" VALUES(105,3,'shield.attempts',5.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 8}}');
INSERT INTO "trial_params" VALUES(106,3,'melee.caution',4.01307419698723966128e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.25, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(107,3,'melee.greed',2.19091513173355849635e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 7.5, "high": 30.0, "log": false}}');
INSERT INTO "trial_params" VALUES(108,3,'melee.thrift',1.5919861793259157956e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.65, "high": 2.6, "log": false}}');
INSERT INTO "trial_params" VALUES(109,3,'melee.courses',18.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 7, "high": 28}}');
INSERT INTO "trial_params" VALUES(110,3,'team.focus',1.61902824178969506618e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.0, "high": 2.6, "log": false}}');
INSERT INTO "trial_params" VALUES(111,3,'team.press',4.22614045415591377263e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1.25, "high": 5.0, "log": false}}');
CREATE TABLE trial_system_attributes (
	trial_system_attribute_id INTEGER NOT NULL, 
	trial_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (trial_system_attribute_id), 
	UNIQUE (trial_id, "key"), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_system_attributes" VALUES(1,1,'fixed_params','{"tracker.speed_smoothing": 0, "tracker.turn_rate_smoothing": 0, "tracker.forget_turns": 40, "radar.lock_margin": 15, "gun.stale_turns": 12, "gun.hold_fire_turns": 24, "gun.tolerance": 0.5, "gun.switch_ratio": 0.8, "gun.shadow_weight": 1, "gun.jitter": 0.1, "power.max": 3, "power.min": 1.2, "power.near_distance": 200, "power.far_distance": 700, "power.low_energy": 30, "power.reserve": 0.1, "movement.preferred_distance": 750, "movement.max_tilt": 40, "movement.reverse_chance": 0.02, "movement.wall_margin": 8, "movement.wall_stick": 125, "movement.clear_turns": 12, "surf.retreat": 1, "surf.ram_retreat": 2, "surf.caution": 0.5, "surf.ram_caution": 3, "surf.horizon": 30, "surf.waves": 2, "surf.beam": 4, "surf.replan_turns": 6, "shield.attempts": 4, "melee.caution": 0.5, "melee.greed": 15, "melee.thrift": 1.3, "melee.courses": 14, "team.focus": 1.3, "team.press": 2.5}');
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
INSERT INTO "trial_user_attributes" VALUES(2,2,'changes','{"tracker.speed_smoothing": 0.0396, "tracker.turn_rate_smoothing": 0.0684, "tracker.forget_turns": 20, "radar.lock_margin": 11.9, "gun.stale_turns": 8, "gun.hold_fire_turns": 15, "gun.tolerance": 0.39, "gun.switch_ratio": 0.607, "gun.shadow_weight": 1.1, "gun.jitter": 0.131, "power.max": 2.13, "power.min": 1.83, "power.near_distance": 161, "power.far_distance": 1270, "power.low_energy": 16.2, "power.reserve": 0.151, "movement.preferred_distance": 678, "movement.max_tilt": 53.5, "movement.reverse_chance": 0.0142, "movement.wall_margin": 6.4, "movement.wall_stick": 213, "movement.clear_turns": 24, "surf.retreat": 0.97, "surf.ram_retreat": 3.08, "surf.caution": 0.907, "surf.ram_caution": 5.53, "surf.horizon": 18.8, "surf.waves": 1, "surf.beam": 3, "surf.replan_turns": 11, "shield.attempts": 2, "melee.caution": 0.566, "melee.greed": 29.1, "melee.thrift": 1.69, "melee.courses": 22, "team.focus": 1.5, "team.press": 3.82}');
INSERT INTO "trial_user_attributes" VALUES(3,3,'changes','{"tracker.speed_smoothing": 0.0414, "tracker.turn_rate_smoothing": 0.0025, "tracker.forget_turns": 53, "radar.lock_margin": 13.8, "gun.stale_turns": 13, "gun.tolerance": 0.403, "gun.switch_ratio": 0.772, "gun.shadow_weight": 0.95, "gun.jitter": 0.09, "power.max": 2.43, "power.min": 1.55, "power.near_distance": 140, "power.far_distance": 890, "power.low_energy": 23.3, "power.reserve": 0.168, "movement.preferred_distance": 994, "movement.max_tilt": 49.7, "movement.reverse_chance": 0.0354, "movement.wall_margin": 5, "movement.wall_stick": 157, "movement.clear_turns": 7, "surf.retreat": 1.14, "surf.ram_retreat": 1.29, "surf.caution": 0.345, "surf.ram_caution": 4.19, "surf.horizon": 25.2, "surf.waves": 1, "surf.beam": 3, "shield.attempts": 5, "melee.caution": 0.401, "melee.greed": 21.9, "melee.thrift": 1.59, "melee.courses": 18, "team.focus": 1.62, "team.press": 4.23}');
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
INSERT INTO "trial_values" VALUES(1,1,0,100.0,'FINITE');
INSERT INTO "trial_values" VALUES(2,2,0,100.0,'FINITE');
INSERT INTO "trial_values" VALUES(3,3,0,100.0,'FINITE');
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
INSERT INTO "trials" VALUES(1,0,1,'COMPLETE','2026-12-31 22:11:32.966158','2026-12-31 22:11:33.937682');
INSERT INTO "trials" VALUES(2,1,1,'COMPLETE','2026-12-31 22:11:33.978604','2026-12-31 22:11:34.920779');
INSERT INTO "trials" VALUES(3,2,1,'COMPLETE','2026-12-31 22:11:34.956570','2026-12-31 22:11:35.941013');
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
