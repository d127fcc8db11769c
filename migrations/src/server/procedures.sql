-- Players write only through these, which run with the owner's rights.
DROP PROCEDURE IF EXISTS submit_result
-- next
CREATE PROCEDURE submit_result(
    p_id BINARY(16),
    p_board VARCHAR(120) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin,
    p_ordering INT,
    p_owner BINARY(16),
    p_token BINARY(32),
    p_name VARCHAR(255) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin,
    p_value BIGINT,
    p_aided BOOLEAN,
    p_played_at BIGINT
) SQL SECURITY DEFINER
BEGIN
    DECLARE v_registered BOOLEAN DEFAULT p_token IS NOT NULL;
    DECLARE v_aided BOOLEAN DEFAULT p_aided <> 0;
    DECLARE v_rank_key BIGINT DEFAULT v_aided * 1099511627776 + IF(p_ordering = 0, p_value, -p_value);
    DECLARE EXIT HANDLER FOR SQLEXCEPTION BEGIN ROLLBACK; RESIGNAL; END;

    IF p_ordering NOT BETWEEN 0 AND 2 OR p_value NOT BETWEEN 0 AND 10000000 OR p_name = '' OR p_board = '' THEN
        SIGNAL SQLSTATE '45000' SET MYSQL_ERRNO = 45002, MESSAGE_TEXT = 'the result is out of range';
    END IF;
    IF v_registered THEN
        IF NOT EXISTS (SELECT 1 FROM tokens WHERE account = p_owner AND hash = UNHEX(SHA2(p_token, 256))) THEN
            SIGNAL SQLSTATE '45000' SET MYSQL_ERRNO = 45001, MESSAGE_TEXT = 'the login is no longer valid';
        END IF;
        SET p_name = (SELECT name FROM accounts WHERE id = p_owner);
    END IF;
    IF NOT EXISTS (SELECT 1 FROM removed_results WHERE id = p_id) THEN
                START TRANSACTION;
        CALL spend(1, p_name);
        INSERT INTO results (id, board, ordering, owner, registered, name, value, aided, rank_key, played_at)
        VALUES (p_id, p_board, p_ordering, p_owner, v_registered, p_name, p_value, v_aided, v_rank_key, p_played_at);
        IF p_ordering <> 2 THEN
            INSERT INTO rank_counts (board, rank_key, results) VALUES (p_board, v_rank_key, 1)
            ON DUPLICATE KEY UPDATE results = results + 1;
        ELSEIF NOT v_aided THEN
            INSERT INTO totals (board, owner, registered, name, points)
            VALUES (p_board, p_owner, v_registered, p_name, p_value)
            ON DUPLICATE KEY UPDATE points = points + p_value;
        END IF;
        COMMIT;
    END IF;
END
-- next
DROP PROCEDURE IF EXISTS submit_feedback
-- next
CREATE PROCEDURE submit_feedback(
    p_id BINARY(16),
    p_name VARCHAR(255) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin,
    p_email VARCHAR(254) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin,
    p_message VARCHAR(5000) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin,
    p_written_at BIGINT
) SQL SECURITY DEFINER
BEGIN
    CALL spend(100, NULL);
    INSERT INTO feedback (id, name, email, message, written_at) VALUES (p_id, p_name, p_email, p_message, p_written_at);
END
-- next
DROP PROCEDURE IF EXISTS register_account
-- next
CREATE PROCEDURE register_account(
    p_id BINARY(16),
    p_name VARCHAR(255) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin,
    p_salt BINARY(16),
    p_key BINARY(32),
    p_email VARCHAR(254) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin
) SQL SECURITY DEFINER
BEGIN
    CALL spend(100, NULL);
    INSERT INTO accounts (id, name, name_key, salt, verifier, email)
    VALUES (p_id, TRIM(p_name), LOWER(TRIM(p_name)), p_salt, UNHEX(SHA2(p_key, 256)), p_email);
END
-- next
DROP PROCEDURE IF EXISTS log_in
-- next
CREATE PROCEDURE log_in(p_account BINARY(16), p_key BINARY(32), p_token BINARY(32)) SQL SECURITY DEFINER
BEGIN
        CALL check_password(p_account, p_key);
    INSERT INTO tokens (account, hash) VALUES (p_account, UNHEX(SHA2(p_token, 256)));
END
-- next
DROP PROCEDURE IF EXISTS check_login
-- next
CREATE PROCEDURE check_login(p_account BINARY(16), p_token BINARY(32)) SQL SECURITY DEFINER
BEGIN
    IF NOT EXISTS (SELECT 1 FROM tokens WHERE account = p_account AND hash = UNHEX(SHA2(p_token, 256))) THEN
        SIGNAL SQLSTATE '45000' SET MYSQL_ERRNO = 45001, MESSAGE_TEXT = 'the login is no longer valid';
    END IF;
END
-- next
DROP PROCEDURE IF EXISTS log_out
-- next
CREATE PROCEDURE log_out(p_account BINARY(16), p_token BINARY(32)) SQL SECURITY DEFINER
DELETE FROM tokens WHERE account = p_account AND hash = UNHEX(SHA2(p_token, 256))
-- next
DROP PROCEDURE IF EXISTS change_password
-- next
-- Ends every login, and begins one for the computer that asks.
CREATE PROCEDURE change_password(
    p_account BINARY(16),
    p_old_key BINARY(32),
    p_salt BINARY(16),
    p_key BINARY(32),
    p_token BINARY(32)
) SQL SECURITY DEFINER
BEGIN
    DECLARE EXIT HANDLER FOR SQLEXCEPTION BEGIN ROLLBACK; RESIGNAL; END;

        CALL check_password(p_account, p_old_key);
    START TRANSACTION;
    UPDATE accounts SET salt = p_salt, verifier = UNHEX(SHA2(p_key, 256)) WHERE id = p_account;
    DELETE FROM tokens WHERE account = p_account;
    INSERT INTO tokens (account, hash) VALUES (p_account, UNHEX(SHA2(p_token, 256)));
    COMMIT;
END
-- next
DROP PROCEDURE IF EXISTS recount_totals
-- next
-- It has its caller's rights, so a player who calls it is refused.
CREATE PROCEDURE recount_totals(p_owner BINARY(16), p_registered BOOLEAN) SQL SECURITY INVOKER
BEGIN
    DELETE FROM totals WHERE owner = p_owner AND registered = p_registered;
    INSERT INTO totals (board, owner, registered, name, points)
    SELECT board, owner, registered, MAX(name), SUM(value) FROM results
    WHERE owner = p_owner AND registered = p_registered AND ordering = 2 AND NOT aided
    GROUP BY board, owner, registered;
END
-- next
DROP PROCEDURE IF EXISTS rename_guest
-- next
-- A guest's results are owned by the hash of a secret. Those that release 1.0 sent have none.
CREATE PROCEDURE rename_guest(
    p_secret BINARY(32),
    p_name VARCHAR(255) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin
) SQL SECURITY DEFINER
BEGIN
    DECLARE v_guest BINARY(16) DEFAULT LEFT(UNHEX(SHA2(p_secret, 256)), 16);
    DECLARE EXIT HANDLER FOR SQLEXCEPTION BEGIN ROLLBACK; RESIGNAL; END;

    IF p_name = '' THEN
        SIGNAL SQLSTATE '45000' SET MYSQL_ERRNO = 45002, MESSAGE_TEXT = 'the result is out of range';
    END IF;
        START TRANSACTION;
    CALL spend(10, NULL);
    UPDATE results SET name = p_name WHERE owner = v_guest AND registered = FALSE;
    UPDATE totals SET name = p_name WHERE owner = v_guest AND registered = FALSE;
    COMMIT;
END
-- next
DROP PROCEDURE IF EXISTS claim_guest
-- next
CREATE PROCEDURE claim_guest(p_secret BINARY(32), p_account BINARY(16), p_token BINARY(32))
SQL SECURITY DEFINER
BEGIN
    DECLARE v_guest BINARY(16) DEFAULT LEFT(UNHEX(SHA2(p_secret, 256)), 16);
    DECLARE EXIT HANDLER FOR SQLEXCEPTION BEGIN ROLLBACK; RESIGNAL; END;

        CALL check_login(p_account, p_token);
    START TRANSACTION;
    CALL spend(10, NULL);
    UPDATE results
    SET owner = p_account, registered = TRUE, name = (SELECT name FROM accounts WHERE id = p_account)
    WHERE owner = v_guest AND registered = FALSE;
    CALL recount_totals(v_guest, FALSE);
    CALL recount_totals(p_account, TRUE);
    COMMIT;
END
-- next
-- Last, so that a half-initialised server counts as not initialised.
INSERT INTO server_info (id, schema_version, oldest_app, resend_mark) VALUES (1, 3, 3, 0)
ON DUPLICATE KEY UPDATE schema_version = 3, oldest_app = 3
