-- Removes the offer of room ARGV[1].
local offer = read(ARGV[1])
if offer then
  remove(ARGV[1], offer)
end
return 1
