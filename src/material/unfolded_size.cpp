#include "material/unfolded_size.h"

#include <algorithm>

#include "material/macros.h"

namespace zoetrope {
namespace {

constexpr size_t kMostNames = 1'000'000;

struct Function;

struct Body {
    const Declaration* declaration;
    size_t names = 0;
    std::vector<Function*> calls;  // Those not yet added to `names`.
};

// All the overloads of one name, which count as the largest of them.
struct Function {
    std::vector<Body> bodies;
    size_t measured = 0;  // How many of the bodies.
    size_t names = 0;
    bool seen = false;
};

class CallGraph {
public:
    void read(const MacroExpander::Words& words, const Declaration& declaration) {
        Function* function = nullptr;
        Body* body = nullptr;
        int depth = 0;
        for (size_t i = 0; i < words.size(); ++i) {
            const std::string_view word = words[i];
            const bool isCall = i + 1 < words.size() && words[i + 1] == "(";
            if (word == "{" || word == "(") {
                if (depth++ > 0 || word == "(" || !function) continue;
                body = &function->bodies.emplace_back(Body{&declaration});
                inOrder_.push_back(function);
            } else if (word == "}" || word == ")") {
                depth = std::max(depth - 1, 0);
                if (depth == 0) body = nullptr;
            } else if (depth == 0) {
                function = isCall ? &functions_[word] : nullptr;
            } else if (body && isIdentifier(word)) {
                ++body->names;
                if (isCall) body->calls.push_back(&functions_[word]);
            }
        }
    }

    // A prototype lets a function call a later one. The stack is our own, for long chains of them.
    Result<void> measure() {
        std::vector<Function*> stack(inOrder_.rbegin(), inOrder_.rend());
        while (!stack.empty()) {
            Function& function = *stack.back();
            function.seen = true;
            if (function.measured == function.bodies.size()) {
                stack.pop_back();
                continue;
            }
            Body& body = function.bodies[function.measured];
            if (body.names > kMostNames) {
                return failAt(body.declaration->file, body.declaration->line,
                              "with its calls and macros written out, this has over {} names",
                              kMostNames);
            }
            if (body.calls.empty()) {
                function.names = std::max(function.names, body.names);
                ++function.measured;
            } else if (body.calls.back()->seen) {
                body.names += body.calls.back()->names;
                body.calls.pop_back();
            } else {
                stack.push_back(body.calls.back());
            }
        }
        return {};
    }

private:
    std::unordered_map<std::string_view, Function> functions_;
    std::vector<Function*> inOrder_;
};

}  // namespace

Result<void> checkUnfoldedSize(const std::vector<Declaration>& declarations) {
    MacroExpander macros;
    CallGraph calls;
    for (const Declaration& declaration : declarations) {
        const auto words = macros.expand(declaration);
        if (!words) return failAt(declaration.file, declaration.line, "{}", words.error().message);
        calls.read(*words, declaration);
    }
    TRY(macros.checkUnused());
    return calls.measure();
}

}  // namespace zoetrope
