-- When an invitation was listed in the lobby, if it is open to anyone.
ALTER TABLE invites ADD COLUMN listed BIGINT;
CREATE INDEX listed_invites ON invites (listed) WHERE listed IS NOT NULL;

-- The rules that a seeker accepts, as JSON.
ALTER TABLE seekers ADD COLUMN rules TEXT NOT NULL DEFAULT '["classic"]';

-- What each player knows of each other whom they have played or blocked.
CREATE TABLE contacts (
    player TEXT NOT NULL,
    rival TEXT NOT NULL,
    -- Stands for the rival, to this player alone.
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    -- The kind and date of their last game. The date is 0 if there has been none.
    kind TEXT NOT NULL,
    played BIGINT NOT NULL,
    is_blocked BIGINT NOT NULL,
    PRIMARY KEY (player, rival)
);
CREATE INDEX contacts_by_date ON contacts (player, played);
CREATE INDEX contacts_by_rival ON contacts (rival);
CREATE INDEX blocks_by_player ON contacts (player, is_blocked) WHERE is_blocked = 1;
CREATE INDEX blocks_by_rival ON contacts (rival, is_blocked) WHERE is_blocked = 1;

-- Games that ended before there were contacts. The server counts them a few at a time.
CREATE TABLE uncounted_games (game TEXT PRIMARY KEY);
INSERT INTO uncounted_games SELECT id FROM games WHERE deadline IS NULL;

-- Challenges that have not been accepted.
CREATE TABLE challenges (
    game TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    rival TEXT NOT NULL,
    -- Whether the two have never played.
    is_stranger BIGINT NOT NULL,
    sent BIGINT NOT NULL
);
CREATE INDEX challenges_by_player ON challenges (player);
CREATE INDEX challenges_by_rival ON challenges (rival);

-- A code that moves a guest's games, and who has presented it.
CREATE TABLE transfers (
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    taker TEXT NOT NULL,
    expires BIGINT NOT NULL
);
CREATE INDEX transfers_by_player ON transfers (player);
CREATE INDEX transfers_by_taker ON transfers (taker);

-- The one row has the server's VAPID secret key. A new one would end every subscription.
CREATE TABLE push_key (id BIGINT PRIMARY KEY, secret TEXT NOT NULL);

CREATE TABLE push_subscriptions (
    endpoint TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    -- The hash of the token that it ends with.
    token TEXT NOT NULL,
    service TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    renewed BIGINT NOT NULL
);
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player);

-- Messages that have yet to be pushed: one for each subscription and game.
CREATE TABLE push_outbox (
    endpoint TEXT NOT NULL,
    topic TEXT NOT NULL,
    -- Tells it from a message that it has replaced.
    id TEXT NOT NULL,
    service TEXT NOT NULL,
    -- What it is about, as JSON. Its words are made when it is sent.
    subject TEXT NOT NULL,
    created BIGINT NOT NULL,
    due BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    PRIMARY KEY (endpoint, topic)
);
CREATE INDEX push_outbox_by_due ON push_outbox (service, due);

-- Those who have asked to be told of a seeker, at the game `kind` or now at none, and when they last were.
CREATE TABLE queue_alerts (player TEXT PRIMARY KEY, kind TEXT NOT NULL, told BIGINT NOT NULL);
CREATE INDEX queue_alerts_by_turn ON queue_alerts (kind, told);

CREATE TABLE daily_results (
    player TEXT NOT NULL,
    day TEXT NOT NULL,
    kind TEXT NOT NULL,
    score BIGINT NOT NULL,
    PRIMARY KEY (player, day, kind)
);
CREATE INDEX daily_results_by_day ON daily_results (day);

-- How many rows of daily_results have each score.
CREATE TABLE daily_counts (
    day TEXT NOT NULL,
    kind TEXT NOT NULL,
    score BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (day, kind, score)
);
