// Changes whole JSON values, where changing bytes would mostly make broken JSON.
#include <algorithm>
#include <cstdint>
#include <random>

#include "core/json.h"
#include "fuzz/fuzzer.h"

extern "C" size_t LLVMFuzzerMutate(std::uint8_t* data, size_t size, size_t maxSize);

namespace zoetrope {
namespace {

using Random = std::minstd_rand;

// The edges of the product's ranges.
constexpr double kNumbers[] = {0,    1,   -1,   2,   3,     7,   0.5,    -0.5, 1e-30, 1e-4, 0.001,
                               0.01, 100, -100, 1e4, 16384, 1e6, 262144, -1e6, 1e7,   1e9,  -1e9};

// Every member of every object in the seeds.
const Json::Object& seedMembers() {
    static const Json::Object kMembers = [] {
        Json::Object members;
        const auto gather = [&](const auto& self, const Json& json) -> void {
            for (const Json& item : json.items()) self(self, item);
            for (const auto& member : json.members()) {
                members.push_back(member);
                self(self, member.second);
            }
        };
        for (const std::string& seed : seeds()) gather(gather, Json::parse(seed).value());
        return members;
    }();
    return kMembers;
}

// What some seed has under that name.
Json borrowed(std::string_view name, Random& random) {
    std::vector<const Json*> found;
    for (const auto& [key, value] : seedMembers()) {
        if (key == name) found.push_back(&value);
    }
    return found.empty() ? Json() : *found[random() % found.size()];
}

// Changes one thing, somewhere inside.
Json mutated(const Json& json, std::string_view name, Random& random) {
    if (!json.items().empty()) {
        Json::Array items = json.items();
        const auto item = items.begin() + random() % items.size();
        switch (random() % 12) {
            case 0: items.erase(item); break;
            case 1: items.push_back(Json(*item)); break;
            default: *item = mutated(*item, name, random);
        }
        return items;
    }
    if (!json.members().empty()) {
        Json::Object members = json.members();
        const auto member = members.begin() + random() % members.size();
        switch (random() % 12) {
            case 0: members.erase(member); break;
            case 1: members.push_back(seedMembers()[random() % seedMembers().size()]); break;
            case 2: member->second = borrowed(member->first, random); break;
            default: member->second = mutated(member->second, member->first, random);
        }
        return members;
    }
    if (json.number()) return kNumbers[random() % std::size(kNumbers)];
    return json.boolean() ? Json(!*json.boolean()) : borrowed(name, random);
}

}  // namespace
}  // namespace zoetrope

extern "C" size_t LLVMFuzzerCustomMutator(std::uint8_t* data, size_t size, size_t maxSize,
                                          unsigned seed) {
    using namespace zoetrope;
    Random random(seed);
    const auto json = Json::parse({reinterpret_cast<const char*>(data), size});
    if (!json || random() % 4 == 0) return LLVMFuzzerMutate(data, size, maxSize);
    const std::string text = mutated(*json, "", random).dump();
    if (text.size() > maxSize) return LLVMFuzzerMutate(data, size, maxSize);
    std::ranges::copy(text, data);
    return text.size();
}
