#pragma once

// An enum has one table of names, which an overload `EnumNames<Enum> getEnumNames(Enum)` in its namespace returns.

#include "core/base/Translate.h"

#include <QStringList>

#include <span>

namespace lampwork {

/// Text marked with QT_TRANSLATE_NOOP or QT_TRANSLATE_NOOP3, in the context "lampwork::Tr".
struct TranslatableText {
    const char* sourceText = nullptr;
    const char* disambiguation = nullptr;

    QString translate() const { return Tr::tr(sourceText, disambiguation); }
};

template <class Enum>
struct EnumName {
    Enum value;
    const char* key; ///< The untranslated identifier that files store.
    TranslatableText title;
};

/// One entry for each enumerator, in the order of declaration.
template <class Enum>
using EnumNames = std::span<const EnumName<Enum>>;

template <class Enum>
const EnumName<Enum>& getEnumName(Enum value)
{
    const EnumNames<Enum> names = getEnumNames(value);
    const auto index = size_t(value);
    if (index >= names.size() || names[index].value != value)
        qFatal("The enumerator %zu is missing from its table of names, or out of order", index);
    return names[index];
}

template <class Enum>
QString getEnumKey(Enum value)
{
    return getEnumName(value).key;
}

template <class Enum>
QString getEnumTitle(Enum value)
{
    return getEnumName(value).title.translate();
}

template <class Enum>
QStringList getEnumKeys()
{
    QStringList keys;
    for (const EnumName<Enum>& name : getEnumNames(Enum{}))
        keys.append(name.key);
    return keys;
}

template <class Enum>
QStringList getEnumTitles()
{
    QStringList titles;
    for (const EnumName<Enum>& name : getEnumNames(Enum{}))
        titles.append(name.title.translate());
    return titles;
}

} // namespace lampwork
