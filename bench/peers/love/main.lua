-- The peer in LÖVE: sprites through one SpriteBatch.
-- Usage: love FOLDER SHEET COLUMNS ROWS SPRITES HEIGHT FRAMES [HERTZ]
-- One sprite stands in the middle. With HERTZ it redraws at that rate, as a game would.

function love.run()
    local words = love.arg.parseGameArguments(arg)
    local columns, rows, count, height, frames, hertz = unpack(words, 2)
    columns, rows, count, hertz = tonumber(columns), tonumber(rows), tonumber(count), tonumber(hertz)

    local file = assert(io.open(words[1], "rb"))
    local sheet = love.graphics.newImage(love.filesystem.newFileData(file:read("*a"), "sheet.png"))
    local width, tall = sheet:getWidth() / columns, sheet:getHeight() / rows
    local quads = {}
    for cell = 0, columns * rows - 1 do
        local x, y = cell % columns * width, math.floor(cell / columns) * tall
        quads[cell] = love.graphics.newQuad(x, y, width, tall, sheet:getDimensions())
    end

    local sprites = {{x = 640, y = 360, phase = 0, speed = 12}}
    for i = 2, count do
        sprites[i] = {x = 1280 * math.random(), y = 720 * math.random(),
                      phase = columns * rows * math.random(), speed = 12 * (0.5 + math.random())}
    end
    local batch = love.graphics.newSpriteBatch(sheet, count, "stream")
    local scale, frame, start = height / tall, 0, love.timer.getTime()

    return function()
        love.event.pump()
        batch:clear()
        for _, sprite in ipairs(sprites) do
            local cell = math.floor(sprite.phase + sprite.speed * frame / 60) % (columns * rows)
            batch:add(quads[cell], sprite.x, sprite.y, 0, scale, scale, width / 2, tall / 2)
        end
        love.graphics.clear(0, 0, 0)
        love.graphics.draw(batch)
        love.graphics.present()
        frame = frame + 1
        if hertz then love.timer.sleep(start + frame / hertz - love.timer.getTime()) end
        if frame >= tonumber(frames) then return 0 end
    end
end
