-- What lets a guest's results on a server follow their player.
CREATE TABLE IF NOT EXISTS guest_secrets (
    secret BLOB NOT NULL PRIMARY KEY,
    -- A player, or an account that this computer alone knows.
    player BLOB NOT NULL,
    name TEXT NOT NULL,
    -- Once an account has claimed the results, the player's next ones as a guest get a new secret.
    account BLOB,
    -- The server has yet to hear of this name or account.
    pending BOOLEAN NOT NULL
)
-- next
CREATE UNIQUE INDEX IF NOT EXISTS guest_secrets_in_use ON guest_secrets (player) WHERE account IS NULL
-- next
-- Tokens to be ended on the server, once the results that wait for them have gone.
CREATE TABLE IF NOT EXISTS spent_tokens (
    token BLOB NOT NULL PRIMARY KEY,
    account BLOB NOT NULL
)
-- next
-- Accounts whose token the server did not honour when last asked.
CREATE TABLE IF NOT EXISTS refused_logins (
    account BLOB NOT NULL PRIMARY KEY
)
