// The peer for sprites in SFML: one vertex array and one draw, as its tutorial advises.
// Usage: sfml_sprites SHEET COLUMNS ROWS SPRITES HEIGHT FRAMES
#include <GL/gl.h>
#include <SFML/Graphics.hpp>

#include <random>
#include <string>
#include <vector>

int main(int count, char** words) {
    if (count != 7) return 2;
    const int columns = std::stoi(words[2]);
    const int rows = std::stoi(words[3]);
    const size_t sprites = std::stoul(words[4]);
    const float heightPx = std::stof(words[5]);
    const int frames = std::stoi(words[6]);

    sf::RenderWindow window(sf::VideoMode(1280, 720), "sfml");
    sf::Texture sheet;
    if (!sheet.loadFromFile(words[1])) return 1;
    sheet.setSmooth(true);
    const sf::Vector2f cellPx(float(sheet.getSize().x) / float(columns),
                              float(sheet.getSize().y) / float(rows));
    const sf::Vector2f corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

    struct Sprite {
        float phase;
        float speed;
    };
    std::vector<Sprite> all(sprites);
    sf::VertexArray quads(sf::Quads, 4 * sprites);
    std::mt19937 random(1);
    std::uniform_real_distribution<float> chance;
    for (size_t i = 0; i < sprites; ++i) {
        all[i] = {chance(random) * float(columns * rows), 12 * (0.5f + chance(random))};
        const sf::Vector2f centre(1280 * chance(random), 720 * chance(random));
        for (int c = 0; c < 4; ++c) {
            quads[4 * i + c].position =
                centre +
                sf::Vector2f((corners[c].x - 0.5f) * cellPx.x / cellPx.y, corners[c].y - 0.5f) *
                    heightPx;
        }
    }

    for (int frame = 0; frame < frames; ++frame) {
        for (sf::Event event{}; window.pollEvent(event);) {
        }
        for (size_t i = 0; i < sprites; ++i) {
            const int cell =
                int(all[i].phase + all[i].speed * float(frame) / 60) % (columns * rows);
            const sf::Vector2f origin(sf::Vector2i(cell % columns, cell / columns));
            for (int c = 0; c < 4; ++c) {
                quads[4 * i + c].texCoords = {(origin.x + corners[c].x) * cellPx.x,
                                              (origin.y + corners[c].y) * cellPx.y};
            }
        }
        window.clear();
        window.draw(quads, &sheet);
        window.display();
        glFinish();
    }
}
