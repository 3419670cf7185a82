-- For wrk: sends the heartbeats in a file, one on each line, round and round.
local requests, position = {}, 0

function init(args)
    local headers = { ["Authorization"] = "Bearer " .. os.getenv("BRAIN_AUTH_TOKEN"), ["Content-Type"] = "application/json" }
    for body in io.lines(args[1]) do
        requests[#requests + 1] = wrk.format("POST", nil, headers, body)
    end
end

function request()
    position = position % #requests + 1
    return requests[position]
end
