-- For wrk: posts the requests in a file, which has a path and a body on each line, in a loop.
local requests, last = {}, 0

function init(args)
    for line in io.lines(args[1]) do
        local path, body = line:match("^(%S+) (.*)$")
        requests[#requests + 1] = wrk.format("POST", path, nil, body)
    end
end

function request()
    last = last % #requests + 1
    return requests[last]
end

function done(summary, latency)
    io.write(string.format('{"requests": %d, "seconds": %f, "p99_ms": %f}\n',
        summary.requests, summary.duration / 1e6, latency:percentile(99) / 1000))
end
