// The #param lines of a compiled graph: its parameter nodes, its speeds and its live values.
#pragma once

#include "graph/expression.h"
#include "graph/listing.h"
#include "graph/network.h"

namespace zoetrope {

class Uniforms {
public:
    explicit Uniforms(const Network& network);

    // Each declares one, unless it is there already, and gives what reads it.
    [[nodiscard]] Result<Expression> parameter(int unit);
    [[nodiscard]] Expression speed(int unit, int input);
    [[nodiscard]] Expression liveValue(int unit, int input, PortType type);

    [[nodiscard]] int liveCount() const { return liveCount_; }
    // In the order of their nodes.
    [[nodiscard]] Listing write() const;

private:
    struct Declared {
        Parameter parameter;
        int unit;
    };
    const Network& network_;
    std::map<std::string, Declared> declared_;
    std::map<std::pair<int, int>, std::string> speedNames_;  // By unit and input.
    int liveCount_ = 0;
};

// Free text as it can stand in a comment or between quotes.
[[nodiscard]] std::string onOneLine(std::string_view text);

}  // namespace zoetrope
