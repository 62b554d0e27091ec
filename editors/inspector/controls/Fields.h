#pragma once

// Factories for each type of control. A factory is called only when its row becomes visible.

#include "core/base/EnumNames.h"
#include "core/session/inspector/Accessor.h"
#include "core/session/inspector/NumberScale.h"

class QWidget;

namespace lampwork {

struct Field {
    QWidget* widget = nullptr;
    /// Displays the current value. Cheap if the value is unchanged.
    std::function<void()> refresh;
};

using FieldFactory = std::function<Field(Document&)>;

/// A slider with a number field.
FieldFactory makeSliderField(const Accessor<double>& accessor, const NumberScale& scale);
FieldFactory makeVectorField(const Accessor<NumberList>& accessor, const NumberScale& scale = {});
FieldFactory makeColorField(const Accessor<NumberList>& accessor);
FieldFactory makeDirectionField(const Accessor<NumberList>& accessor);
FieldFactory makeCheckBoxField(const Accessor<bool>& accessor, const QString& text = {});
/// One check box per component.
FieldFactory makeBoolVectorField(const Accessor<NumberList>& accessor);
/// An index outside `options` is displayed as a number.
FieldFactory makeComboBoxField(const Accessor<int>& accessor, const QStringList& options);
/// A combo box with the titles of `Enum`.
template <class Enum>
FieldFactory makeEnumField(const Accessor<Enum>& accessor)
{
    return makeComboBoxField(castAccessor<int>(accessor), getEnumTitles<Enum>());
}
FieldFactory makeLineEditField(const Accessor<QString>& accessor, const QString& placeholder = {});
/// A read-only label.
FieldFactory makeLabelField(const std::function<QString()>& getText);
FieldFactory makeButtonField(const QString& text, const std::function<void()>& onClicked);

/// Prepends `prefix` to the accessible name of each control in `widget`, as in "lightDir x".
void prefixAccessibleNames(QWidget& widget, const QString& prefix);

} // namespace lampwork
