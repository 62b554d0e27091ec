#include "core/base/Translate.h"
#include "core/session/inspector/UniformValue.h"
#include "editors/inspector/pages/CommonRows.h"
#include "editors/inspector/pages/Pages.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace lampwork {
namespace {

using glsl::BaseType;
using glsl::VectorSemantic;

/// Returns the annotated semantic, or infers one from `binding` or the uniform's name.
VectorSemantic inferVectorSemantic(const glsl::Uniform& uniform, const UniformBinding* binding)
{
    if (!uniform.type.isReal() || uniform.type.rows < 3)
        return VectorSemantic::Plain;
    if (uniform.annotations.semantic != VectorSemantic::Plain)
        return uniform.annotations.semantic;
    if (binding) {
        const UniformSemantic semantic = binding->semantic;
        if (semantic == UniformSemantic::LightDirections || semantic == UniformSemantic::SpotDirection)
            return VectorSemantic::Direction;
        return hasCoordinateSpace(semantic)   ? VectorSemantic::Position
               : isComputedSemantic(semantic) ? VectorSemantic::Plain
                                              : VectorSemantic::Color;
    }
    const auto hasSuffix = [&](std::initializer_list<const char*> suffixes) {
        return std::ranges::any_of(
            suffixes, [&](const char* suffix) { return uniform.name.endsWith(suffix, Qt::CaseInsensitive); });
    };
    if (hasSuffix({"color", "colour", "tint", "albedo", "ambient", "diffuse", "specular"}))
        return VectorSemantic::Color;
    return hasSuffix({"dir", "direction"}) ? VectorSemantic::Direction : VectorSemantic::Plain;
}

NumberScale createUniformScale(const glsl::Uniform& uniform)
{
    NumberScale scale{uniform.annotations.range, uniform.annotations.isLogarithmic, !uniform.type.isReal()};
    if (uniform.type.base == BaseType::Int)
        scale.limits = {std::numeric_limits<qint32>::min(), std::numeric_limits<qint32>::max()};
    else if (uniform.type.base == BaseType::Uint)
        scale.limits = {0, std::numeric_limits<quint32>::max()};
    return scale;
}

RowStatus getUniformStatus(const UniformValue& value)
{
    const ResolvedUniform resolved = value.resolveValue();
    RowStatus status{.isLocked = value.isLocked()};
    if (resolved.binding) {
        const QString title = resolved.isNegated ? Tr::tr("light direction, away from the light")
                                                 : resolved.binding->getTitle(resolved.space);
        const bool hasSpace = hasCoordinateSpace(resolved.binding->semantic);
        const QString source =
            hasSpace ? Tr::tr("%1, in %2 space").arg(title, getEnumTitle(resolved.space)) : title;
        if (resolved.source == UniformSource::Override)
            status = {Tr::tr("overridden"), Tr::tr("Overridden. Scene binding: %1.").arg(source),
                      RowIndicator::Overridden};
        else
            status = {hasSpace ? title + " · " + getEnumTitle(resolved.space) : title,
                      (status.isLocked ? Tr::tr("Bound to the scene: %1. Override it to set your own value.")
                                       : Tr::tr("Bound to the scene: %1."))
                          .arg(source),
                      RowIndicator::Bound, false, status.isLocked};
        if (resolved.isSpaceInferred)
            status.explanation += ' ' + Tr::tr("The space is inferred from the code; set another with @space.");
    } else if (resolved.source == UniformSource::Override) {
        status.indicator = RowIndicator::Modified;
    } else if (resolved.source == UniformSource::Default) {
        status.note = Tr::tr("default value");
        status.explanation =
            Tr::tr("It is unbound and has no initializer, so this default is used. Plain OpenGL would use 0.");
    }
    if (value.inspectorModel().isUnused(value.getUniform())) {
        status.isDimmed = true;
        status.note = Tr::tr("unused");
        status.explanation = Tr::tr("Inactive: it does not affect the output.");
    }
    // The array's row displays the note for all its elements.
    if (value.isElement() && status.indicator != RowIndicator::Overridden)
        status.note.clear();
    return status;
}

void populateBindingMenu(QMenu& menu, const UniformValue& value)
{
    const UniformBinding* current = value.resolveValue().binding;
    const auto addBindingAction = [&](const QString& text, const QString& name, bool isChecked) {
        QAction* action = menu.addAction(text, [value, name] { value.setBinding(name); });
        action->setCheckable(true);
        action->setChecked(isChecked);
    };
    addBindingAction(Tr::tr("None"), noBinding, !current);
    menu.addSeparator();
    for (const UniformBinding& binding : getUniformBindings())
        if (binding.isCompatibleWith(value.getUniform()))
            addBindingAction(
                (hasCoordinateSpace(binding.semantic)
                     ? Tr::tr("%1, in %2 space").arg(binding.getTitle(), getEnumTitle(binding.targetSpace))
                     : binding.getTitle()) +
                    '\t' + binding.names[0],
                // If an earlier binding shares the first name, use the last name to avoid selecting that one.
                findBindingByName(binding.names[0], value.getUniform()) == &binding ? binding.names[0]
                                                                                    : binding.names.last(),
                &binding == current);
    menu.addSeparator();
    menu.addAction(Tr::tr("Default binding"), [value] { value.setBinding({}); })
        ->setEnabled(value.inspectorModel().overrides().bindings.contains(value.getName()));
}

void populateValueMenu(QMenu& menu, const UniformValue& value)
{
    const ResolvedUniform resolved = value.resolveValue();
    menu.addAction(Tr::tr("Reset"), [value] { value.reset(); })->setEnabled(value.canReset());
    if (resolved.binding && resolved.source == UniformSource::Override)
        menu.addAction(Tr::tr("Remove Override"), [value] { value.removeOverride(); });
    else if (resolved.binding)
        menu.addAction(Tr::tr("Override"), [value] { value.addOverride(); });
    if (!value.isElement())
        populateBindingMenu(*menu.addMenu(Tr::tr("Bind to")), value);
    menu.addAction(Tr::tr("Copy as GLSL"),
                   [value] { QGuiApplication::clipboard()->setText(value.formatAsGlsl()); });
    addPresentationToggle(menu, value.inspectorModel(), value.getUniform().name);
}

Rows createComponentRows(const UniformValue& value)
{
    Rows rows;
    for (int i = 0; i < value.getUniform().type.rows; ++i)
        rows.push_back({.label = QString("xyzw"[i]),
                        .fieldFactory = makeSliderField(makeComponentAccessor(value.makeAccessor(), i),
                                                        createUniformScale(value.getUniform())),
                        .accessibleName = value.getName() + '.' + "xyzw"[i],
                        .getStatus = [value] { return RowStatus{.isLocked = value.isLocked()}; }});
    return rows;
}

Rows createPositionAndRadiusRows(const UniformValue& value)
{
    if (value.resolveValue().source == UniformSource::Bound)
        return {createLightPositionRow(value.inspectorModel()), createLightRadiusRow(value.inspectorModel())};
    const Accessor<double> inverseRadius = makeComponentAccessor(value.makeAccessor(), 3);
    const Accessor<double> radius{[=] { return 1 / inverseRadius.get(); },
                                  [=](double length) { inverseRadius.set(1 / length); }};
    NumberScale positiveScale;
    positiveScale.limits.min = 1e-6;
    constexpr size_t overrideLayoutHash = 1;
    return {{.label = Tr::tr("Position"),
             .fieldFactory = makeVectorField(makeSliceAccessor(value.makeAccessor(), 0, 3)),
             .layoutHash = overrideLayoutHash},
            {.label = Tr::tr("Radius"),
             .fieldFactory = makeSliderField(radius, positiveScale),
             .layoutHash = overrideLayoutHash}};
}

/// `value` must be a non-array uniform or an array element.
void addControl(Row& row, const UniformValue& value, const UniformBinding* binding)
{
    const glsl::Uniform& uniform = value.getUniform();
    const glsl::Type type = uniform.type;
    const VectorSemantic vectorSemantic = inferVectorSemantic(uniform, binding);
    const bool isComputed = binding && isComputedSemantic(binding->semantic);
    NumberScale scale = createUniformScale(uniform);
    if (binding && binding->semantic == UniformSemantic::LightInverseRadius) {
        // Exclude 0: it has no finite radius, so the slider's minimum would create an override.
        scale.limits.min = 1e-9;
        if (!scale.range) {
            const glsl::Range radiusRange = computeLightRadiusRange(value.inspectorModel());
            scale.range = {1 / radiusRange.max, 1 / radiusRange.min};
            scale.isLogarithmic = true;
            row.layoutHash += qHash(radiusRange.max);
        }
    }
    if (type.isMatrix()) {
        row.isExpanded = !binding && !value.isElement();
        row.createChildren = [value, type] {
            return createMatrixRows(value.makeAccessor(), type.rows, type.columns, value.getName(),
                                    [value] { return value.isLocked(); });
        };
    } else if (type.base == BaseType::Bool) {
        row.fieldFactory = makeBoolVectorField(value.makeAccessor());
    } else if (type.rows == 1 && !uniform.annotations.options.isEmpty()) {
        row.fieldFactory = makeComboBoxField(castAccessor<int>(makeComponentAccessor(value.makeAccessor(), 0)),
                                             uniform.annotations.options);
    } else if (type.rows == 1) {
        row.fieldFactory = isComputed ? makeVectorField(value.makeAccessor(), scale)
                                      : makeSliderField(makeComponentAccessor(value.makeAccessor(), 0), scale);
    } else if (vectorSemantic == VectorSemantic::Color) {
        row.fieldFactory = makeColorField(value.makeAccessor());
    } else if (vectorSemantic == VectorSemantic::Direction) {
        row.fieldFactory = makeDirectionField(value.makeAccessor());
    } else {
        if (vectorSemantic == VectorSemantic::Position && !scale.range && type.rows == 3)
            scale = computeLengthScale(value.inspectorModel());
        row.layoutHash += qHash(scale.step);
        row.fieldFactory = makeVectorField(value.makeAccessor(), scale);
        const bool isPackedLight = binding && binding->semantic == UniformSemantic::LightPositionAndInverseRadius;
        row.isExpanded = isPackedLight || (scale.range && !value.isElement());
        if (isPackedLight || !binding)
            row.createChildren = [value, isPackedLight] {
                return isPackedLight ? createPositionAndRadiusRows(value) : createComponentRows(value);
            };
    }
}

Row createValueRow(const UniformValue& value)
{
    const glsl::Uniform& uniform = value.getUniform();
    const UniformBinding* binding = findBinding(uniform, value.inspectorModel().overrides());
    const bool isArray = uniform.arraySize > 0 && !value.isElement();
    Row row{.label = value.getName(),
            .tooltip = formatDeclarationTooltip(
                uniform.type, value.getName() + (isArray ? QString("[%1]").arg(uniform.arraySize) : ""),
                uniform.annotations),
            .accessibleName = value.getName(),
            .layoutHash = qHashMulti(computeLayoutHash(uniform), binding),
            .getStatus = [value] { return getUniformStatus(value); },
            .populateMenu = [value](QMenu& menu) { populateValueMenu(menu, value); }};
    if (!isArray) {
        addControl(row, value, binding);
        return row;
    }
    constexpr int maxAutoExpandedCount = 4;
    row.isExpanded = uniform.arraySize <= maxAutoExpandedCount && !uniform.type.isMatrix();
    row.createChildren = [value] {
        Rows rows;
        for (int i = 0; i < value.getUniform().arraySize; ++i)
            rows.emplace_back(createValueRow(value.getElement(i))).label = QString("[%1]").arg(i);
        return rows;
    };
    return row;
}

} // namespace

Row createUniformRow(InspectorModel& inspectorModel, const glsl::Uniform& uniform)
{
    return createValueRow(UniformValue(inspectorModel, uniform));
}

} // namespace lampwork
