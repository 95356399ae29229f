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
INSERT INTO "study_user_attributes" VALUES(1,1,'terms','{"format": 1, "game": "1v1", "rounds": 5, "battles": 2, "against": ["spinner"], "profiles": {}, "params": {"power.max": "0.1:3"}, "base": {"tracker.speed_smoothing": 0, "tracker.turn_rate_smoothing": 0, "tracker.forget_turns": 40, "radar.mode": "lock", "radar.lock_margin": 15, "gun.mode": "circular", "gun.wall_prediction": "clamp", "gun.stale_turns": 12, "gun.hold_fire_turns": 24, "gun.tolerance": 0.5, "gun.switch_ratio": 0.8, "gun.neighbours": true, "gun.anti_surfer": true, "gun.random": true, "gun.anti_mirror": true, "gun.shadow_weight": 1, "gun.jitter": 0.1, "power.mode": "score", "power.max": 0.1, "power.min": 0.1, "power.near_distance": 200, "power.far_distance": 700, "power.low_energy": 30, "power.reserve": 0.1, "movement.mode": "orbit", "movement.preferred_distance": 200, "movement.max_tilt": 40, "movement.reverse_chance": 0.02, "movement.wall_margin": 8, "movement.wall_stick": 125, "movement.clear_turns": 12, "surf.retreat": 1, "surf.ram_retreat": 2, "surf.caution": 0.5, "surf.ram_caution": 3, "surf.horizon": 30, "surf.waves": 2, "surf.beam": 4, "surf.replan_turns": 6, "surf.simple_guns": true, "surf.bullet_learning": true, "surf.flatteners": true, "surf.shadows": true, "surf.anti_ram": true, "shield.enabled": true, "shield.attempts": 4, "melee.caution": 0.5, "melee.greed": 15, "melee.thrift": 1.3, "melee.courses": 14, "melee.surfing": true, "melee.replays": true, "team.messages": true, "team.focus": 1.3, "team.press": 2.5, "team.volley": true, "team.droid": false}}');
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
INSERT INTO "trial_intermediate_values" VALUES(1,1,1,8.03874092009685341491e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(2,1,2,7.9161830363850555158e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(3,2,1,9.34533014515377544705e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(4,2,2,89.2878298136443,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(5,3,1,91.6631559940287,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(6,3,2,9.17662040402942267257e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(7,4,1,8.8727675610276534714e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(8,4,2,8.80866240687510213512e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(9,5,1,9.79370809695719373149e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(10,5,2,9.89685404847859615494e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(11,6,1,8.6936155677649708199e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(12,7,1,9.08074716870128071342e+01,'FINITE');
INSERT INTO "trial_intermediate_values" VALUES(13,8,1,7.69183369429559888903e+01,'FINITE');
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
INSERT INTO "trial_values" VALUES(1,1,0,7.9161830363850555158e+01,'FINITE');
INSERT INTO "trial_values" VALUES(2,2,0,89.2878298136443,'FINITE');
INSERT INTO "trial_values" VALUES(3,3,0,9.17662040402942267257e+01,'FINITE');
INSERT INTO "trial_values" VALUES(4,4,0,8.80866240687510213512e+01,'FINITE');
INSERT INTO "trial_values" VALUES(5,5,0,9.89685404847859615494e+01,'FINITE');
INSERT INTO "trial_values" VALUES(6,6,0,8.6936155677649708199e+01,'FINITE');
INSERT INTO "trial_values" VALUES(7,7,0,9.08074716870128071342e+01,'FINITE');
INSERT INTO "trial_values" VALUES(8,8,0,7.69183369429559888903e+01,'FINITE');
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
INSERT INTO "trials" VALUES(1,0,1,'COMPLETE','2026-12-26 16:23:27.600180','2026-12-26 16:23:27.773122');
INSERT INTO "trials" VALUES(2,1,1,'COMPLETE','2026-12-26 16:23:27.827654','2026-12-26 16:23:27.970600');
INSERT INTO "trials" VALUES(3,2,1,'COMPLETE','2026-12-26 16:23:28.002680','2026-12-26 16:23:28.127839');
INSERT INTO "trials" VALUES(4,3,1,'COMPLETE','2026-12-26 16:23:28.198300','2026-12-26 16:23:28.341250');
INSERT INTO "trials" VALUES(5,4,1,'COMPLETE','2026-12-26 16:23:28.401707','2026-12-26 16:23:28.531372');
INSERT INTO "trials" VALUES(6,5,1,'PRUNED','2026-12-26 16:23:28.574295','2026-12-26 16:23:28.667459');
INSERT INTO "trials" VALUES(7,6,1,'PRUNED','2026-12-26 16:23:28.721348','2026-12-26 16:23:28.837793');
INSERT INTO "trials" VALUES(8,7,1,'PRUNED','2026-12-26 16:23:28.895743','2026-12-26 16:23:29.013654');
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
