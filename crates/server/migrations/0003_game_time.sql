-- The clock that games are timed by, which stands still while the service is down or stalled.
-- Its one row is written by the first heartbeat.
CREATE TABLE game_clock (
    id BIGINT PRIMARY KEY,
    -- What it read during its latest pause, and the dates between which that lay.
    reading BIGINT NOT NULL,
    pause_start BIGINT NOT NULL,
    pause_end BIGINT NOT NULL,
    -- The last heartbeat of any node.
    alive BIGINT NOT NULL
);

-- The game time of each pause that was so long that players will have left.
CREATE TABLE outages (number BIGINT PRIMARY KEY, game_time BIGINT NOT NULL);

DROP TABLE nodes;
CREATE TABLE nodes (id TEXT PRIMARY KEY, beat BIGINT NOT NULL);

-- Deadlines are now in game time. One that is too early is worked out again when it comes.
UPDATE games SET deadline = 0 WHERE deadline IS NOT NULL;

-- When a token was last used, to within a day. The first sweep dates those that have 0.
ALTER TABLE tokens ADD COLUMN used BIGINT NOT NULL DEFAULT 0;

-- A sign-in whose token has yet to be used, so that its answer may have been lost.
CREATE TABLE unconfirmed_sign_ins (
    token TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    -- The hash of the token that the request came with, or nothing.
    replaced TEXT NOT NULL,
    has_recovery_code BIGINT NOT NULL,
    issued BIGINT NOT NULL
);
CREATE INDEX unconfirmed_by_player ON unconfirmed_sign_ins (player);
CREATE INDEX unconfirmed_by_replaced ON unconfirmed_sign_ins (replaced);
