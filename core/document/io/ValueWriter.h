#pragma once

// Converts a preset field to ordered JSON, dispatching on its type. A value equal to its default is omitted.

#include "core/document/io/JsonText.h"
#include "core/document/io/PresetKeys.h"

#include <QCborArray>
#include <QCborMap>

#include <glm/gtc/type_ptr.hpp>

#include <charconv>

namespace lampwork {

struct ValueWriter {
    template <class T>
    static void insertValue(QCborMap& map, const char* key, const T& value, const T& defaultValue = {})
    {
        if (value != defaultValue)
            map.insert(QLatin1String(key), write(value, defaultValue));
    }

    /// Inserts the keys of `value` into `map`, which may contain other keys too.
    template <class T>
    static void insertKeys(QCborMap& map, const T& value, const T& defaultValue = {})
    {
        keys::forEachKey(value, [&](const char* key, auto member, keys::Range = {}) {
            insertValue(map, key, value.*member, defaultValue.*member);
        });
    }

    template <class T>
    static QCborValue write(const T& value, [[maybe_unused]] const T& defaultValue = {})
    {
        if constexpr (std::is_enum_v<T>) {
            return getEnumKey(value);
        } else if constexpr (std::is_same_v<T, float>) {
            return toShortestDouble(value);
        } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>) {
            return value;
        } else {
            return writeComposite(value, defaultValue);
        }
    }

    static QCborArray writeFloats(const float* data, int count)
    {
        QCborArray list;
        for (const float number : std::span(data, count))
            list << toShortestDouble(number);
        return list;
    }

private:
    /// The double with the fewest digits that reads back as this float: 0.1 and not 0.10000000149011612.
    static double toShortestDouble(float number)
    {
        std::array<char, 32> digits{};
        std::to_chars(digits.data(), digits.data() + digits.size() - 1, number);
        const double rounded = QByteArray(digits.data()).toDouble();
        return float(rounded) == number ? rounded : number;
    }

    template <class T>
    static QCborValue writeComposite(const T& value, const T& defaultValue)
    {
        QCborMap map;
        insertKeys(map, value, defaultValue);
        return map;
    }

    static QCborValue writeComposite(const QStringList& list, const QStringList&)
    {
        return QCborArray::fromStringList(list);
    }

    template <glm::length_t Length>
    static QCborValue writeComposite(const glm::vec<Length, float>& vector, const glm::vec<Length, float>&)
    {
        return writeFloats(glm::value_ptr(vector), Length);
    }

    static QCborValue writeComposite(const glm::ivec2& size, const glm::ivec2&)
    {
        return QCborArray{size.x, size.y};
    }

    static QCborValue writeComposite(const glm::ivec3& counts, const glm::ivec3&)
    {
        return QCborArray{counts.x, counts.y, counts.z};
    }

    static QCborValue writeComposite(const glm::quat& rotation, const glm::quat&)
    {
        return write(glm::vec4(rotation.x, rotation.y, rotation.z, rotation.w));
    }

    static QCborValue writeComposite(const glm::mat4& matrix, const glm::mat4&)
    {
        return writeFloats(glm::value_ptr(matrix), 16);
    }

    template <class T>
    static QCborValue writeComposite(const std::optional<T>& value, const std::optional<T>&)
    {
        return value ? write(*value) : QCborValue(nullptr);
    }

    template <class T>
    static QCborValue writeComposite(const std::vector<T>& values, const std::vector<T>&)
    {
        if (std::is_same_v<T, double> && values.size() == 1)
            return write(values.front());
        QCborArray list;
        for (const T& value : values)
            list << write(value);
        return list;
    }

    template <class T, size_t Size>
    static QCborValue writeComposite(const std::array<T, Size>& values, const std::array<T, Size>& defaultValue)
    {
        QCborArray list;
        for (size_t index = 0; index < Size; ++index)
            list << write(values[index], defaultValue[index]);
        return list;
    }

    template <class T>
    static QCborValue writeComposite(const std::map<QString, T>& values, const std::map<QString, T>&)
    {
        MapEntries entries;
        for (const auto& [name, value] : values)
            entries.emplace_back(name, write(value));
        return createCborMap(entries);
    }
};

} // namespace lampwork
