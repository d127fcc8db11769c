-- Logins for computers, and the bounds on each. A procedure with INVOKER security does nothing for
-- a computer that calls it directly. SYSDATE is the one clock that a client cannot set.
DROP PROCEDURE IF EXISTS run_statement
-- next
CREATE PROCEDURE run_statement(p_text TEXT) SQL SECURITY INVOKER
BEGIN
    SET @statement = p_text;
    PREPARE statement FROM @statement;
    EXECUTE statement;
    DEALLOCATE PREPARE statement;
END
-- next
DROP PROCEDURE IF EXISTS enrol
-- next
-- The login's name is a hash of the key, so nobody else can ask for it. Repeating it is safe.
CREATE PROCEDURE enrol(p_key BINARY(32)) SQL SECURITY DEFINER
BEGIN
    DECLARE v_user VARCHAR(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin
        DEFAULT CONCAT('puzzle_', LEFT(SHA2(p_key, 256), 20));
    DECLARE v_caller VARCHAR(128) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin
        DEFAULT SUBSTRING_INDEX(USER(), '@', 1);
    DECLARE v_now BIGINT DEFAULT UNIX_TIMESTAMP(SYSDATE()) * 1000;
    DECLARE v_password VARCHAR(64) DEFAULT CONCAT(' IDENTIFIED BY ''Pz9-', LOWER(HEX(LEFT(p_key, 16))), '''');
    -- On the server's own computer, an anonymous user of localhost would go before one of any host.
    DECLARE v_anywhere VARCHAR(64) DEFAULT CONCAT('''', v_user, '''@''%''');
    DECLARE v_here VARCHAR(64) DEFAULT CONCAT('''', v_user, '''@''localhost''');
    DECLARE v_to VARCHAR(160) DEFAULT CONCAT(' TO ', v_anywhere, ', ', v_here);
    DECLARE v_total, v_today INT;
    -- MySQL looks at the history of passwords before it sees that the user exists.
    DECLARE CONTINUE HANDLER FOR 3638 BEGIN END;

    IF p_key IS NULL OR EXISTS (SELECT 1 FROM computers WHERE user_name = v_caller)
        OR EXISTS (SELECT 1 FROM computers WHERE user_name = v_user AND revoked) THEN
        SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 45004, MESSAGE_TEXT = 'this computer may not join';
    END IF;
    START TRANSACTION;
    -- One at a time, or many at once would pass the bound.
    SELECT id INTO v_total FROM server_info FOR UPDATE;
    IF NOT EXISTS (SELECT 1 FROM computers WHERE user_name = v_user) THEN
        SELECT COUNT(*), COUNT(IF(joined_at > v_now - 86400000, 1, NULL)) INTO v_total, v_today
        FROM computers WHERE NOT revoked;
        IF v_total >= 10000 OR v_today >= 1000 THEN
            ROLLBACK;
            SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 45005, MESSAGE_TEXT = 'too many computers have joined';
        END IF;
        INSERT IGNORE INTO computers (user_name, joined_at, address)
        VALUES (v_user, v_now, SUBSTRING_INDEX(USER(), '@', -1));
    END IF;
    COMMIT;
    CALL run_statement(CONCAT('CREATE USER IF NOT EXISTS ', v_anywhere, v_password, ', ', v_here, v_password,
        ' WITH MAX_USER_CONNECTIONS 8 PASSWORD EXPIRE NEVER'));
    CALL run_statement(CONCAT('GRANT EXECUTE ON `', DATABASE(), '`.*', v_to));
    CALL run_statement(CONCAT('GRANT SELECT ON results', v_to));
    CALL run_statement(CONCAT('GRANT SELECT ON rank_counts', v_to));
    CALL run_statement(CONCAT('GRANT SELECT ON totals', v_to));
    CALL run_statement(CONCAT('GRANT SELECT ON packs', v_to));
    CALL run_statement(CONCAT('GRANT SELECT ON pack_chunks', v_to));
    CALL run_statement(CONCAT('GRANT SELECT (id, name, name_key, salt) ON accounts', v_to));
    -- Last, as an app that can read this takes its login for whole.
    CALL run_statement(CONCAT('GRANT SELECT ON server_info', v_to));
END
-- next
DROP PROCEDURE IF EXISTS spend
-- next
-- Takes from the calling computer's allowance for the day. The owner has no bound.
CREATE PROCEDURE spend(p_cost INT, p_player VARCHAR(255) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin)
SQL SECURITY INVOKER
BEGIN
    DECLARE v_caller VARCHAR(128) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin
        DEFAULT SUBSTRING_INDEX(USER(), '@', 1);
    DECLARE v_day INT DEFAULT UNIX_TIMESTAMP(SYSDATE()) DIV 86400;

    UPDATE computers SET used = IF(day = v_day, used, 0) + p_cost, day = v_day, player = COALESCE(p_player, player)
    WHERE user_name = v_caller AND NOT revoked AND (day <> v_day OR used + p_cost <= 20000);
    IF ROW_COUNT() = 0 AND EXISTS (SELECT 1 FROM computers WHERE user_name = v_caller) THEN
        SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 45006, MESSAGE_TEXT = 'this computer has sent too much today';
    END IF;
END
-- next
DROP PROCEDURE IF EXISTS check_password
-- next
-- After five wrong ones, the wait doubles from two seconds to an hour. A guess is counted and
-- committed before it is judged, so neither a rollback nor a second connection gains a free one.
CREATE PROCEDURE check_password(p_account BINARY(16), p_key BINARY(32)) SQL SECURITY INVOKER
BEGIN
    DECLARE v_caller VARCHAR(128) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin
        DEFAULT SUBSTRING_INDEX(USER(), '@', 1);
    DECLARE v_now BIGINT DEFAULT UNIX_TIMESTAMP(SYSDATE());
    DECLARE EXIT HANDLER FOR SQLEXCEPTION BEGIN ROLLBACK; RESIGNAL; END;

    START TRANSACTION;
    CALL spend(10, NULL);
    INSERT INTO guesses (account, user_name, wrong, not_before) VALUES (p_account, v_caller, 0, 0)
    ON DUPLICATE KEY UPDATE wrong = wrong;
    UPDATE guesses SET not_before = IF(wrong < 4, 0, v_now + LEAST(1 << LEAST(wrong - 3, 12), 3600)), wrong = wrong + 1
    WHERE account = p_account AND user_name = v_caller AND not_before <= v_now;
    IF ROW_COUNT() = 0 THEN
        SIGNAL SQLSTATE '45000' SET MYSQL_ERRNO = 45007, MESSAGE_TEXT = 'too many wrong passwords';
    END IF;
    COMMIT;
    IF NOT EXISTS (SELECT 1 FROM accounts WHERE id = p_account AND verifier = UNHEX(SHA2(p_key, 256))) THEN
        SIGNAL SQLSTATE '45000' SET MYSQL_ERRNO = 45003, MESSAGE_TEXT = 'wrong password';
    END IF;
    DELETE FROM guesses WHERE account = p_account AND user_name = v_caller;
END
