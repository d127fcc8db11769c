-- Each has a database login of its own, which the players' URL gave it.
CREATE TABLE IF NOT EXISTS computers (
    user_name VARCHAR(32) NOT NULL PRIMARY KEY,
    joined_at BIGINT NOT NULL,
    address VARCHAR(255) NOT NULL,
    -- Of its latest result, by which the owner can tell whose it is.
    player VARCHAR(255) NOT NULL DEFAULT '',
    -- The day of its latest write, counted from 1970, and what it has used of that day's allowance.
    day INT NOT NULL DEFAULT 0,
    used INT NOT NULL DEFAULT 0,
    revoked BOOLEAN NOT NULL DEFAULT FALSE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin
-- next
-- Kept for each computer, so that one's wrong passwords hold up no other.
CREATE TABLE IF NOT EXISTS guesses (
    account BINARY(16) NOT NULL,
    user_name VARCHAR(128) NOT NULL,
    wrong INT NOT NULL,
    -- In seconds since 1970.
    not_before BIGINT NOT NULL,
    PRIMARY KEY (account, user_name)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin
