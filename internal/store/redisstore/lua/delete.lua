-- Removes a room and sends an empty notice to channel ARGV[1].
if redis.call('DEL', KEYS[1]) == 0 then
  return 0
end
redis.call('PUBLISH_COMMAND', ARGV[1], '')
return 1
