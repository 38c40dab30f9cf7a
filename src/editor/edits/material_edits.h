// Changes to instances, and to which layers share them.
#pragma once

#include "scene/scene.h"

namespace zoetrope {

// Stores the value only where it differs from the default.
void setValue(Values& values, const Parameter& parameter, Value value);
void applyMotionFit(Instance& instance, const Template& material, const FitMotion::Product& fit);

[[nodiscard]] int layersUsing(const Document& document, int instanceId);
void removeIfUnused(Document& document, int instanceId);
// The layer's earlier instance goes, unless another layer uses it.
void shareInstance(Document& document, int layerId, int instanceId);
// Gives the layer a copy of its instance, and of a template that lives in the document.
void makeInstanceUnique(Document& document, int layerId);
// The name under which to keep an edit of the instance's template. The first edit of a built-in or
// a file that other instances use too makes a copy for this one alone.
[[nodiscard]] std::string claimTemplate(Document& document, int instanceId);

// The maps that lie beside the sheet's image under the usual names, by parameter: hero_n.png or
// Hero-Normal.PNG beside hero.png or hero_diffuse.png is its normal_map.
[[nodiscard]] Values findMapsBeside(const Sheet& sheet);
// Adds those of `maps` that one of `parameters` takes and `values` lacks, and gives their names.
std::vector<std::string> adoptMaps(Values& values, const std::vector<Parameter>& parameters,
                                   const Values& maps);

}  // namespace zoetrope
