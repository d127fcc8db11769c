-- With the password in a server's URL, it gives this computer its own login there.
CREATE TABLE IF NOT EXISTS computer (
    id INTEGER NOT NULL PRIMARY KEY,
    secret BLOB NOT NULL
)
