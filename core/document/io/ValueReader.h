#pragma once

// Reads a JSON value into a preset field, dispatching on its type. A missing key keeps the default value.

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/io/JsonNode.h"
#include "core/document/io/PresetKeys.h"

#include <glm/gtc/type_ptr.hpp>

namespace lampwork {

struct ValueReader {
    using Range = keys::Range;

    template <class T>
    static void read(const JsonNode& node, T& value, Range range = {})
    {
        if (!node)
            return;
        if (node.value() == "nan" && (std::isfinite(range.min) || std::isfinite(range.max)) &&
            !std::is_same_v<T, int>)
            return node.reportWarning(Tr::tr("is not a number, so its default value is used"));
        if constexpr (std::is_same_v<T, bool>)
            value = node.readBool();
        else if constexpr (std::is_same_v<T, int>)
            value = node.readInteger(int(range.min), int(range.max));
        else if constexpr (std::is_floating_point_v<T>)
            value = narrowNumber<T>(node, readClampedNumber(node, range));
        else if constexpr (std::is_enum_v<T>)
            value = T(node.readEnumIndex(getEnumKeys<T>()));
        else
            readComposite(node, value, range);
    }

    /// Reads the keys of `value` from `fields`, which may contain other keys too.
    template <class T>
    static void readKeys(JsonFields& fields, T& value)
    {
        keys::forEachKey(value, [&](const char* key, auto member, Range range = {}) {
            read(fields[key], value.*member, range);
        });
    }

    /// Reads between `minCount` and `Length` components. The remaining components of `vector` are unchanged.
    template <glm::length_t Length>
    static void readVector(const JsonNode& node, glm::vec<Length, float>& vector, int minCount)
    {
        const NumberList numbers = node.readNumbers(minCount, Length);
        for (int index = 0; index < std::ssize(numbers); ++index)
            vector[index] = narrowNumber<float>(node, numbers[index]);
    }

private:
    template <class T>
    static T narrowNumber(const JsonNode& node, double number)
    {
        if (std::isfinite(number) && !std::isfinite(T(number)))
            node.reportError(Tr::tr("contains a number that is too large"));
        return T(number);
    }

    static double readClampedNumber(const JsonNode& node, Range range)
    {
        const double number = node.readNumber();
        const double clamped = std::clamp(number, range.min, range.max);
        if (number < range.min || number > range.max)
            node.reportWarning(Tr::tr("is out of range, and is clamped to %1").arg(clamped));
        return clamped;
    }

    template <class T>
    static void readComposite(const JsonNode& node, T& value, Range)
    {
        node.readFields([&](JsonFields& fields) { readKeys(fields, value); });
    }

    static void readComposite(const JsonNode& node, QString& text, Range) { text = node.readString(); }
    static void readComposite(const JsonNode& node, NumberList& numbers, Range)
    {
        numbers = node.readFlattenedNumbers();
    }

    static void readComposite(const JsonNode& node, QStringList& list, Range)
    {
        node.forEachItem([&](const JsonNode& item) { list << item.readString(); });
    }

    /// A single number sets every component.
    template <glm::length_t Length>
    static void readComposite(const JsonNode& node, glm::vec<Length, float>& vector, Range)
    {
        if (node.value().isDouble())
            vector = glm::vec<Length, float>(narrowNumber<float>(node, node.readNumber()));
        else
            readVector(node, vector, Length);
    }

    static void readComposite(const JsonNode& node, PatchConfig& patch, Range)
    {
        // A triangle has only three outer levels and one inner level.
        node.readFields([&](JsonFields& fields) {
            keys::forEachKey(patch, [&](const char* key, auto member, Range range = {}) {
                const JsonNode levels = fields[key];
                if constexpr (!std::is_same_v<decltype(member), int PatchConfig::*>)
                    if (levels.value().isArray())
                        return readVector(levels, patch.*member, 1);
                read(levels, patch.*member, range);
            });
        });
    }

    static void readComposite(const JsonNode& node, glm::ivec2& size, Range)
    {
        std::vector<int> dimensions;
        node.forEachItem([&](const JsonNode& dimension) {
            dimensions.push_back(dimension.readInteger(1, limits::maxImageSize));
        });
        if (dimensions.size() == 2)
            size = {dimensions[0], dimensions[1]};
        else
            node.reportError(Tr::tr("must be an array of a width and a height"));
    }

    /// Omitted work group counts are 1.
    static void readComposite(const JsonNode& node, glm::ivec3& groupCounts, Range range)
    {
        std::array counts{1, 1, 1};
        readComposite(node, counts, range);
        groupCounts = {counts[0], counts[1], counts[2]};
    }

    static void readComposite(const JsonNode& node, glm::quat& rotation, Range)
    {
        glm::vec4 components;
        readVector(node, components, 4);
        if (glm::length(components) == 0)
            node.reportError(Tr::tr("must be a non-zero quaternion x, y, z, w"));
        else if (std::abs(glm::length(components) - 1) > 1e-4F)
            components = glm::normalize(components);
        rotation = {components.w, components.x, components.y, components.z};
    }

    static void readComposite(const JsonNode& node, glm::mat4& matrix, Range)
    {
        std::ranges::transform(node.readNumbers(16, 16), glm::value_ptr(matrix),
                               [&](double number) { return narrowNumber<float>(node, number); });
    }

    template <class T>
    static void readComposite(const JsonNode& node, std::optional<T>& value, Range range)
    {
        read(node, value.emplace(T()), range);
    }

    template <class T>
    static void readComposite(const JsonNode& node, std::vector<T>& list, Range)
    {
        node.forEachItem([&](const JsonNode& item) { read(item, list.emplace_back()); });
    }

    template <class T, size_t Size>
    static void readComposite(const JsonNode& node, std::array<T, Size>& list, Range range)
    {
        size_t index = 0;
        node.forEachItem([&](const JsonNode& item) {
            if (index < Size)
                read(item, list[index++], range);
            else
                node.reportError(Tr::tr("must have at most %1 entries").arg(Size));
        });
    }

    template <class T>
    static void readComposite(const JsonNode& node, std::map<QString, T>& map, Range)
    {
        node.forEachEntry([&](const QString& name, const JsonNode& entry) {
            if (entry)
                read(entry, map[name]);
        });
    }
};

} // namespace lampwork
