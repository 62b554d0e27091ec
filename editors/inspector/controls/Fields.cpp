#include "editors/inspector/controls/Fields.h"

#include "core/base/Translate.h"
#include "editors/inspector/controls/ColorButton.h"
#include "editors/inspector/controls/DirectionTrackball.h"
#include "editors/inspector/controls/NumberField.h"
#include "editors/inspector/controls/NumberSlider.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QWheelEvent>

namespace lampwork {
namespace {

class FocusWheelComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (hasFocus())
            QComboBox::wheelEvent(event);
        else
            event->ignore();
    }
};

/// Combines fields in a horizontal layout.
class FieldLayoutBuilder {
public:
    FieldLayoutBuilder() : m_widget(new QWidget), m_layout(new QHBoxLayout(m_widget))
    {
        m_layout->setContentsMargins({});
        m_layout->setSpacing(2);
    }

    void addField(const Field& field, const QString& name, int stretch)
    {
        field.widget->setAccessibleName(name);
        m_layout->addWidget(field.widget, stretch);
        m_refreshCallbacks.push_back(field.refresh);
    }

    template <class Control>
    void addField(Control* control, const QString& name, int stretch)
    {
        addField(Field{control, [control] { control->refresh(); }}, name, stretch);
    }

    void addNumberFields(Document& document, const Accessor<NumberList>& accessor, const NumberScale& scale,
                         const char* componentNames)
    {
        const int componentCount = int(accessor.get().size());
        for (int i = 0; i < componentCount; ++i)
            addField(new NumberField(document, makeComponentAccessor(accessor, i), scale),
                     componentCount > 1 ? QString(componentNames[i]) : "", 1);
    }

    Field build() const
    {
        return {m_widget, [callbacks = m_refreshCallbacks] {
                    for (const auto& refresh : callbacks)
                        refresh();
                }};
    }

private:
    QWidget* m_widget;
    QHBoxLayout* m_layout;
    std::vector<std::function<void()>> m_refreshCallbacks;
};

} // namespace

FieldFactory makeSliderField(const Accessor<double>& accessor, const NumberScale& scale)
{
    return [=](Document& document) {
        FieldLayoutBuilder builder;
        auto* numberField = new NumberField(document, accessor, scale);
        numberField->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        builder.addField(new NumberSlider(document, accessor, scale), Tr::tr("slider"), 1);
        builder.addField(numberField, {}, 0);
        return builder.build();
    };
}

FieldFactory makeVectorField(const Accessor<NumberList>& accessor, const NumberScale& scale)
{
    return [=](Document& document) {
        FieldLayoutBuilder builder;
        builder.addNumberFields(document, accessor, scale, "xyzw");
        return builder.build();
    };
}

FieldFactory makeColorField(const Accessor<NumberList>& accessor)
{
    return [=](Document& document) {
        FieldLayoutBuilder builder;
        builder.addField(new ColorButton(document, accessor), Tr::tr("color"), 0);
        builder.addNumberFields(document, accessor, {.step = 0.005}, "rgba");
        return builder.build();
    };
}

FieldFactory makeDirectionField(const Accessor<NumberList>& accessor)
{
    return [=](Document& document) {
        FieldLayoutBuilder builder;
        builder.addField(new DirectionTrackball(document, accessor), Tr::tr("direction"), 0);
        builder.addNumberFields(document, accessor, {.zeroThreshold = 1e-6}, "xyzw");
        return builder.build();
    };
}

FieldFactory makeCheckBoxField(const Accessor<bool>& accessor, const QString& text)
{
    return [=](Document&) {
        auto* box = new QCheckBox(text);
        box->setFocusPolicy(Qt::StrongFocus);
        QObject::connect(box, &QCheckBox::clicked, box, accessor.set);
        return Field{box, [=] { box->setChecked(accessor.get()); }};
    };
}

FieldFactory makeBoolVectorField(const Accessor<NumberList>& accessor)
{
    return [=](Document& document) {
        FieldLayoutBuilder builder;
        const int componentCount = int(accessor.get().size());
        for (int i = 0; i < componentCount; ++i) {
            const QString componentName = componentCount > 1 ? QString("xyzw"[i]) : "";
            builder.addField(
                makeCheckBoxField(castAccessor<bool>(makeComponentAccessor(accessor, i)), componentName)(document),
                componentName, 1);
        }
        return builder.build();
    };
}

FieldFactory makeComboBoxField(const Accessor<int>& accessor, const QStringList& options)
{
    return [=](Document&) {
        auto* box = new FocusWheelComboBox;
        box->setFocusPolicy(Qt::StrongFocus);
        box->setMaxVisibleItems(20);
        box->addItems(options);
        const auto refresh = [=] {
            const int index = accessor.get();
            const bool isInRange = index >= 0 && index < box->count();
            box->setPlaceholderText(isInRange ? QString() : QString::number(index));
            box->setCurrentIndex(isInRange ? index : -1);
        };
        QObject::connect(box, &QComboBox::activated, box, [=](int index) {
            accessor.set(index);
            refresh();
        });
        return Field{box, refresh};
    };
}

FieldFactory makeLineEditField(const Accessor<QString>& accessor, const QString& placeholder)
{
    return [=](Document&) {
        auto* lineEdit = new QLineEdit;
        lineEdit->setPlaceholderText(placeholder);
        const auto refresh = [=] {
            if (!lineEdit->isModified() && lineEdit->text() != accessor.get())
                lineEdit->setText(accessor.get());
        };
        QObject::connect(lineEdit, &QLineEdit::editingFinished, lineEdit, [=] {
            if (!lineEdit->isModified())
                return;
            lineEdit->setModified(false);
            accessor.set(lineEdit->text().trimmed());
            refresh();
        });
        return Field{lineEdit, refresh};
    };
}

FieldFactory makeLabelField(const std::function<QString()>& getText)
{
    return [=](Document&) {
        auto* label = new QLabel;
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        return Field{label, [=] { label->setText(getText()); }};
    };
}

FieldFactory makeButtonField(const QString& text, const std::function<void()>& onClicked)
{
    return [=](Document&) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::StrongFocus);
        QObject::connect(button, &QPushButton::clicked, button, onClicked);
        return Field{button, [] {}};
    };
}

void prefixAccessibleNames(QWidget& widget, const QString& prefix)
{
    const QList<QWidget*> controls =
        widget.layout() ? widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly) : QList<QWidget*>{&widget};
    for (QWidget* control : controls)
        if (!qobject_cast<QLabel*>(control))
            control->setAccessibleName((prefix + ' ' + control->accessibleName()).trimmed());
}

} // namespace lampwork
