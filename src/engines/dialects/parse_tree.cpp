#include "engines/dialects/parse_tree.h"

#include <algorithm>
#include <map>

#include "core/text.h"

namespace zoetrope::engines {
namespace {

using Kind = Token::Kind;

constexpr int kMaxDepth = 256;
constexpr std::string_view kQualifiers = "const in out inout uniform flat highp mediump lowp";

// From the lowest precedence to the highest. The first two group to the right.
constexpr std::array kSigns{"= += -= *= /= %= &= |= ^= <<= >>=",
                            "?",
                            "||",
                            "^^",
                            "&&",
                            "|",
                            "^",
                            "&",
                            "== !=",
                            "< > <= >=",
                            "<< >>",
                            "+ -",
                            "* / %"};

int precedenceOf(std::string_view sign) {
    const auto* found =
        std::ranges::find_if(kSigns, [&](const char* signs) { return isAmong(sign, signs); });
    return found == kSigns.end() ? -1 : int(found - kSigns.begin());
}

std::string typeOfNumber(std::string_view text) {
    const std::string number = lowerCase(text);
    if (number.ends_with('u')) return "uint";
    return number.starts_with("0x") || number.find_first_of(".e") == std::string::npos ? "int"
                                                                                       : "float";
}

class Parser {
public:
    Parser(ParseTree& tree, const std::vector<LinkedUniform>& uniforms)
        : out_(tree), words_(tree.words) {
        scopes_[0]["true"].type = scopes_[0]["false"].type = "bool";
        scopes_[0]["gl_FragCoord"].type = "vec4";
        for (const LinkedUniform& uniform : uniforms) scopes_[0][uniform.name].type = uniform.type;
    }

    void run() {
        while (!ended()) {
            const size_t start = at_;
            statement();
            at_ = std::max(at_, start + 1);
        }
    }

private:
    struct Known {
        std::string type;
        std::optional<size_t> variable;
    };
    using Scope = std::map<std::string, Known, std::less<>>;

    [[nodiscard]] bool ended() const { return at_ + 1 >= words_.size(); }
    const std::string& peek(size_t ahead = 0) { return words_[at_ + ahead].text; }
    bool take(std::string_view text) {
        const bool found = peek() == text;
        at_ += found ? 1 : 0;
        return found;
    }
    [[nodiscard]] bool isType(const std::string& name) const {
        return !scalarOf(name).empty() || isAmong(name, "void sampler2D") ||
               structs_.contains(name);
    }
    void expect(Phrase& value, std::string_view type) {
        if (isWhole(value.type) && scalarOf(type) == "float") words_.convert(value, "float");
    }

    // Statements need no tree: braces open and close scopes, and the rest is a flat list.
    void statement() {
        if (take("#")) {
            directive();
        } else if (take("{")) {
            scopes_.push_back(std::exchange(parameters_, {}));
        } else if (take("}")) {
            if (scopes_.size() > 1) scopes_.pop_back();
        } else if (take("struct")) {
            structure();
        } else if (take("return")) {
            Phrase value = expression();
            expect(value, result_);
        } else if (isAmong(peek(), "if for while switch")) {
            at_ += 2;
        } else if (isAmong(peek(), "else do case")) {
            ++at_;
        } else if (isAmong(peek(), kQualifiers) || (isType(peek()) && peek(1) != "(")) {
            declaration();
        } else {
            expression();
        }
    }

    void directive() {
        if (take("define") && words_.isName(at_)) {
            const std::string name = words_[at_++].text;
            const bool takesArguments = peek() == "(" && words_[at_].space.empty();
            scopes_.emplace_back();
            while (takesArguments && words_[at_].kind != Kind::Directive && !take(")"))
                scopes_.back()[words_[at_++].text] = {};
            const std::string type = expression().type;
            scopes_.pop_back();
            if (takesArguments) {
                out_.macros.push_back(name);
                functions_.emplace(name, Signature{type});
            } else {
                scopes_[0][name] = {type};
            }
        }
        while (!ended() && words_[at_++].kind != Kind::Directive) {
        }
    }

    void structure() {
        ParseTree::Struct found{.name = words_[at_++].text};
        take("{");
        while (!ended() && !take("}")) {
            const Phrase type = readType();
            for (bool more = true; more; more = take(",")) {
                const std::string name = words_[at_++].text;
                found.fields.emplace_back(type.type + brackets(), name);
            }
            take(";");
        }
        found.end = at_;
        structs_[found.name] = out_.structs.size();
        out_.structs.push_back(std::move(found));
    }

    std::string brackets() {
        if (!take("[")) return "";
        if (peek() != "]") expression();
        take("]");
        return "[]";
    }

    Phrase readType() {
        while (isAmong(peek(), kQualifiers)) ++at_;
        const size_t first = at_++;
        const std::string type = words_[first].text + brackets();
        return {first, at_ - 1, type};
    }

    std::string declare(const Phrase& type, bool isConstant, Scope& scope) {
        const size_t name = at_++;
        const bool isGlobal = &scope == scopes_.data();
        std::string full = type.type + brackets();
        out_.variables.push_back({type, name, isGlobal, isConstant,
                                  !isGlobal && scopes_[0].contains(words_[name].text)});
        const size_t variable = out_.variables.size() - 1;
        // Its own value still sees whatever had the name before.
        if (take("=")) {
            Phrase value = expression();
            expect(value, full);
        }
        scope[words_[name].text] = {full, variable};
        return full;
    }

    void declaration() {
        const bool isConstant = peek() == "const";
        const Phrase type = readType();
        if (!words_.isName(at_)) return;
        if (peek(1) == "(") return function(type);
        for (bool more = true; more; more = take(",")) declare(type, isConstant, scopes_.back());
    }

    void function(const Phrase& result) {
        const size_t name = at_;
        Signature signature{result.type};
        at_ += 2;
        while (!ended() && !take(")")) {
            const Phrase type = readType();
            if (words_.isName(at_))
                signature.parameters.push_back(declare(type, false, parameters_));
            take(",");
        }
        out_.functions.push_back({{result.first, at_ - 1}, name, peek() == "{"});
        if (peek() != "{") parameters_.clear();
        result_ = result.type;
        functions_.emplace(words_[name].text, std::move(signature));
    }

    Phrase expression(int lowest = 0) {
        if (depth_ == kMaxDepth) return {at_, at_++};
        ++depth_;
        Phrase left = operand();
        for (int precedence = 0; (precedence = precedenceOf(peek())) >= lowest;) {
            const size_t sign = at_++;
            left = precedence == 1
                       ? choice(left.first)
                       : operation(left, sign, expression(precedence == 0 ? 0 : precedence + 1));
        }
        --depth_;
        return left;
    }

    Phrase choice(size_t first) {
        Phrase yes = expression();
        take(":");
        Phrase no = expression();
        expect(yes, no.type);
        expect(no, yes.type);
        return {first, no.last, yes.type};
    }

    Phrase operation(Phrase left, size_t at, Phrase right) {
        const std::string& sign = words_[at].text;
        const bool assigns = precedenceOf(sign) == 0;
        expect(right, left.type);
        if (!assigns) expect(left, right.type);
        out_.operations.push_back({at, left, right});
        if (isAmong(sign, "|| ^^ && == != < > <= >=")) return {left.first, right.last, "bool"};
        return {left.first, right.last,
                assigns ? left.type : resultOf(left.type, sign, right.type)};
    }

    Phrase operand() {
        const size_t first = at_;
        while (isAmong(peek(), "+ - ! ~ ++ --")) ++at_;
        std::string type = primary();
        for (;;) {
            if (!brackets().empty()) {
                type = elementOf(type);
            } else if (take(".")) {
                type = member(type);
            } else if (!take("++") && !take("--")) {
                return {first, at_ - 1, type};
            }
        }
    }

    std::string primary() {
        if (words_[at_].kind == Kind::Number) return typeOfNumber(words_[at_++].text);
        if (take("(")) {
            std::string type = expression().type;
            while (take(",")) type = expression().type;
            take(")");
            return type;
        }
        if (!words_.isName(at_)) return "";
        if (peek(1) == "(" || isType(peek())) return call();
        const size_t name = at_++;
        for (size_t depth = scopes_.size(); depth-- > 0;) {
            const auto found = scopes_[depth].find(words_[name].text);
            if (found == scopes_[depth].end()) continue;
            if (const auto variable = found->second.variable)
                out_.variables[*variable].uses.push_back(name);
            return found->second.type;
        }
        return "";
    }

    std::string member(const std::string& type) {
        const std::string& name = words_[at_++].text;
        if (take("(") && take(")")) return "int";  // An array's length().
        if (const auto found = structs_.find(type); found != structs_.end()) {
            for (const auto& field : out_.structs[found->second].fields) {
                if (field.second == name) return field.first;
            }
        }
        if (scalarOf(type).empty()) return "";
        out_.swizzles.push_back(at_ - 1);
        return vectorOf(scalarOf(type), int(name.size()));
    }

    std::string call() {
        const size_t first = at_++;
        ParseTree::Call found{.name = words_[first].text + brackets(), .opening = at_};
        if (!take("(")) return "";
        std::vector<std::string> types;
        for (bool more = peek() != ")"; more; more = take(",")) {
            types.push_back(found.arguments.emplace_back(expression()).type);
        }
        take(")");
        const Signature signature = signatureOf(found.name, types);
        for (size_t i = 0; i < std::min(types.size(), signature.parameters.size()); ++i)
            expect(found.arguments[i], signature.parameters[i]);
        found.whole = {first, at_ - 1, signature.result};
        found.isOwn = functions_.contains(found.name);
        out_.calls.push_back(std::move(found));
        return signature.result;
    }

    [[nodiscard]] Signature signatureOf(const std::string& name,
                                        const std::vector<std::string>& types) const {
        if (name.ends_with("[]")) return {name, std::vector(types.size(), elementOf(name))};
        if (!scalarOf(name).empty()) return {name};
        if (const auto found = structs_.find(name); found != structs_.end()) {
            Signature constructor{name};
            for (const auto& field : out_.structs[found->second].fields)
                constructor.parameters.push_back(field.first);
            return constructor;
        }
        const auto [first, last] = functions_.equal_range(name);
        if (first == last) return builtinSignature(name, types);
        const Signature* best = &first->second;
        for (auto it = first; it != last; ++it) {
            const Signature& other = it->second;
            if (other.parameters == types) return other;
            if (std::ranges::equal(other.parameters, types, {}, rowsOf, rowsOf)) best = &other;
        }
        // A macro whose body gave no type most likely keeps that of its arguments.
        return best->result.empty() ? Signature{builtinSignature("max", types).result} : *best;
    }

    ParseTree& out_;
    Words& words_;
    size_t at_ = 0;
    int depth_ = 0;
    std::vector<Scope> scopes_{1};
    Scope parameters_;    // Of the function whose body comes next.
    std::string result_;  // Of the function being read.
    std::multimap<std::string, Signature> functions_;
    std::map<std::string, size_t> structs_;
};

}  // namespace

ParseTree parseGlsl(std::string_view source, const std::vector<LinkedUniform>& uniforms) {
    ParseTree tree{.words = Words(source)};
    Parser(tree, uniforms).run();
    return tree;
}

}  // namespace zoetrope::engines
