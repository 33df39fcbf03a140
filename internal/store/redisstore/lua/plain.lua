-- Does what commit.lua would for a plain commit, which sets three fields and
-- nothing else. Returns 0 unless it builds on the room's head.
--
-- ARGV: parent, head, commit, the event's slot, the event.
local head = redis.call('HGET', KEYS[1], 'head')
if head and string.sub(head, 1, 8) == ARGV[1] then
  redis.call('HSET', KEYS[1], 'head', ARGV[2], 'commit', ARGV[3], ARGV[4], ARGV[5])
  return 1
end
return 0
