-- Stores a commit that builds on the room's head, and returns 1. On a conflict
-- it runs on into read.lua.
--
-- ARGV: since, parent, lifetime, channel (empty for no notice), the number of
-- fields to drop, then fields with their values (head and commit first), then
-- the fields to drop.
local head = redis.call('HGET', KEYS[1], 'head')
if head and string.sub(head, 1, 8) == ARGV[2] then
  local last = #ARGV - ARGV[5]
  -- A full Redis refuses only a script's first write, and only if it allocates.
  redis.call('HSET', KEYS[1], unpack(ARGV, 6, last))
  if last < #ARGV then
    redis.call('HDEL', KEYS[1], unpack(ARGV, last + 1))
  end
  redis.call('PEXPIRE', KEYS[1], ARGV[3])
  if ARGV[4] ~= '' then
    redis.call('PUBLISH', ARGV[4], ARGV[9])
  end
  return 1
end
if head == ARGV[7] then
  return 1 -- sent twice, and stored the first time
end
