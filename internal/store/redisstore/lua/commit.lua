-- Stores a commit that builds on the room's head, and returns 1. On a conflict
-- it runs on into read.lua.
--
-- A full Redis refuses a script's first write if that needs memory, and lets
-- all later ones through. So HSET comes before any HDEL or PEXPIRE.
local head = redis.call('HGET', KEYS[1], 'head')
if head and string.sub(head, 1, 8) == ARGV[2] then
  if clearsPages then
    redis.call('HSET', KEYS[1], 'head', ARGV[7])
    local fields = redis.call('HGETALL', KEYS[1])
    for i = 1, #fields, 2 do
      if string.sub(fields[i], 1, #'PAGE_PREFIX') == 'PAGE_PREFIX' then
        redis.call('HDEL', KEYS[1], fields[i])
      end
    end
  end
  setFields()
  if lastValue < #ARGV then
    redis.call('HDEL', KEYS[1], unpack(ARGV, lastValue + 1))
  end
  if ARGV[3] ~= '0' then
    redis.call('PEXPIRE', KEYS[1], ARGV[3])
  end
  if ARGV[4] ~= '' then
    redis.call('PUBLISH_COMMAND', ARGV[4], ARGV[9])
  end
  return 1
end
if head == ARGV[7] then
  return 1 -- sent twice, and stored the first time
end
