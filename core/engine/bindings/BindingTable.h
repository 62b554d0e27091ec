#pragma once

// The content of resources/bindings.json. Code outside this directory uses Bindings.h.

#include "core/engine/bindings/Bindings.h"
#include "core/engine/bindings/NameMatcher.h"

#include <QRegularExpression>

namespace lampwork {

struct SamplerBinding {
    QStringList names;
    std::optional<TextureSemantic> semantic; ///< Absent if the entry only selects a placeholder.
    QString placeholderImage;
};

struct DefaultValueRule {
    QRegularExpression pattern;
    NumberList numbers; ///< The rule applies to a type with at least this many components.
    bool isDirection = false;
};

struct BindingTable {
    std::vector<UniformBinding> uniforms;
    QMultiHash<QString, size_t> uniformsByName; ///< The earlier entry comes first.
    std::vector<AttributeBinding> attributes;
    std::vector<SamplerBinding> samplers;
    QStringList postEffectSamplers;
    std::vector<DefaultValueRule> defaultValueRules;
    std::vector<DefaultValueRule> postEffectValueRules;
    std::vector<DefaultValueRule> attributeValueRules;
    QHash<QString, CoordinateSpace> spacesByWord; ///< As in `lightPosWorld`.
    QJsonObject wordRules;
};

const BindingTable& getBindingTable();

// Each matcher is created on first use, so a program whose names are all exact does not pay for it.
const NameMatcher& getUniformMatcher();
const NameMatcher& getAttributeMatcher();
const NameMatcher& getSamplerMatcher();

/// Returns the value of the first of `rules` that matches `name`, for the real scalar or vector `type`.
std::optional<NumberList> findDefaultValue(std::span<const DefaultValueRule> rules, const QString& name,
                                           const glsl::Type& type);

} // namespace lampwork
