-- For wrk: posts the requests in a file, round and round. Each line holds a path, a space and a body.
local requests, position = {}, 0

function init(args)
    local headers = { ["Authorization"] = "Bearer " .. os.getenv("TOKEN"), ["Content-Type"] = "application/json" }
    for line in io.lines(args[1]) do
        local path, body = line:match("(%S+) (.*)")
        requests[#requests + 1] = wrk.format("POST", path, headers, body .. "\n")
    end
end

function request()
    position = position % #requests + 1
    return requests[position]
end
