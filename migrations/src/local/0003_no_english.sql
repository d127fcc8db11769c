-- A pack's ranking keeps only its maker's title, and a reason of ours becomes a code.
UPDATE boards
SET title = substr(title, 1, length(title) - length(' (' || replace(id, rtrim(id, '0123456789'), '') || ' squares)'))
WHERE id LIKE 'fragments/%' AND title LIKE '% (' || replace(id, rtrim(id, '0123456789'), '') || ' squares)'
-- next
UPDATE results SET reason = '#range' WHERE reason = 'the result is out of range'
-- next
UPDATE feedback SET reason = '#server' WHERE reason = 'it was written to the owner of another server'
