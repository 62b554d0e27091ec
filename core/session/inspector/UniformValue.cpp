#include "core/session/inspector/UniformValue.h"

#include "core/base/Translate.h"
#include "core/engine/bindings/SubroutineResolver.h"

namespace lampwork {

UniformValue::UniformValue(InspectorModel& inspectorModel, const glsl::Uniform& uniform)
    : m_inspectorModel(&inspectorModel), m_declaration(std::make_shared<const glsl::Uniform>(uniform))
{
}

UniformValue UniformValue::getElement(int index) const
{
    UniformValue result = *this;
    result.m_elementIndex = index;
    return result;
}

const glsl::Uniform& UniformValue::getUniform() const
{
    const glsl::Uniform* current = m_inspectorModel->findUniform(m_declaration->name);
    return current && current->type == m_declaration->type && current->arraySize == m_declaration->arraySize
               ? *current
               : *m_declaration;
}

QString UniformValue::getName() const
{
    return m_elementIndex ? m_declaration->name + QString("[%1]").arg(*m_elementIndex) : m_declaration->name;
}

ResolvedUniform UniformValue::resolveValue() const
{
    const UniformOverrides& overrides = m_inspectorModel->overrides();
    const ResolvedUniform& arrayValue = m_inspectorModel->getResolvedUniform(getUniform());
    if (!m_elementIndex)
        return arrayValue;
    const int componentCount = m_declaration->type.getComponentCount();
    const auto first = arrayValue.numbers.begin() + *m_elementIndex * componentCount;
    ResolvedUniform result{NumberList(first, first + componentCount),
                           arrayValue.source,
                           arrayValue.binding,
                           arrayValue.space,
                           arrayValue.isSpaceInferred,
                           arrayValue.isNegated,
                           arrayValue.isDerived};
    if (!overrides.overrides.contains(getName()) && !overrides.overrides.contains(m_declaration->name))
        result.source = result.binding                ? UniformSource::Bound
                        : getUniform().hasInitializer ? UniformSource::Initializer
                                                      : UniformSource::Default;
    return result;
}

bool UniformValue::isLocked() const
{
    const ResolvedUniform current = resolveValue();
    return current.source == UniformSource::Bound && isComputedSemantic(current.binding->semantic);
}

Accessor<NumberList> UniformValue::makeAccessor() const
{
    return {[*this] { return resolveValue().numbers; }, [*this](const NumberList& numbers) { setValue(numbers); }};
}

QString UniformValue::formatAsGlsl() const
{
    const NumberList numbers = resolveValue().numbers;
    const int componentCount = m_declaration->type.getComponentCount();
    QStringList elements;
    for (auto first = numbers.begin(); first != numbers.end(); first += componentCount)
        elements.append(formatUniformValue(*m_declaration, NumberList(first, first + componentCount)));
    const bool isArray = m_declaration->arraySize > 0 && !m_elementIndex;
    return isArray ? m_declaration->type.name() + "[](" + elements.join(", ") + ')' : elements[0];
}

void UniformValue::setValue(const NumberList& numbers) const
{
    const ResolvedUniform oldValue = resolveValue();
    if (numbers == oldValue.numbers)
        return;
    m_inspectorModel->document().changePreset(Tr::tr("Set %1").arg(getName()), [&](Preset& preset) {
        if (oldValue.source != UniformSource::Bound || oldValue.isDerived ||
            !setLight(preset.lights, oldValue, numbers))
            storeOverride(preset, numbers);
    });
}

bool UniformValue::setLight(Lights& lights, const ResolvedUniform& oldValue, const NumberList& newValue) const
{
    const SceneState& scene = m_inspectorModel->scene();
    const UniformSemantic semantic = oldValue.binding->semantic;
    const glm::vec3 vector = toVector<3>(newValue);
    const bool hasChangedW = newValue.size() == 4 && newValue[3] != oldValue.numbers[3];
    if (semantic == UniformSemantic::LightInverseRadius ||
        (semantic == UniformSemantic::LightPositionAndInverseRadius && hasChangedW)) {
        const auto radius = float(1 / (newValue.back() * scene.computeUnitScale(oldValue.space)));
        if (!std::isnormal(radius) || radius < 0)
            return false;
        lights.point.radius = radius;
        return true;
    }
    const size_t index = m_elementIndex.value_or(0);
    if (hasChangedW || (isDirectionalLightSemantic(semantic) && index >= lights.directional.size()))
        return false;
    switch (semantic) {
    case UniformSemantic::LightPosition:
    case UniformSemantic::LightPositionAndInverseRadius:
        lights.point.position = scene.transformPoint(vector, oldValue.space, CoordinateSpace::World);
        return true;
    case UniformSemantic::LightColor: lights.point.color = vector; return true;
    case UniformSemantic::AmbientColor: lights.ambient = vector; return true;
    case UniformSemantic::LightDirections:
        lights.directional[index].direction =
            scene.transformDirection(vector, oldValue.space, CoordinateSpace::World);
        return true;
    case UniformSemantic::LightColors: lights.directional[index].color = vector; return true;
    default: return false;
    }
}

std::vector<UniformOverrides*> UniformValue::findShadowDrawOverrides(Preset& preset) const
{
    const int drawIndex = m_inspectorModel->getDrawIndex();
    const auto declaringSource = m_inspectorModel->document().project().findSource(getUniform().location.file);
    const auto declaresUniform = [&](const auto& stage) { return stage && stage->sourceId == declaringSource; };
    std::vector<UniformOverrides*> result;
    for (int i = 0; i < std::ssize(preset.draws); ++i) {
        DrawConfig& otherDraw = preset.draws[i];
        if (i != drawIndex && otherDraw.renderTargets.size() == 1 && otherDraw.renderTargets.front().isDepth() &&
            preset.getModelOwnerIndex(i) == drawIndex &&
            std::ranges::any_of(otherDraw.stages.items, declaresUniform))
            result.push_back(&otherDraw.uniforms);
    }
    return result;
}

void UniformValue::storeOverride(Preset& preset, const NumberList& numbers) const
{
    preset.findOverrideScope(m_inspectorModel->getDrawIndex(), m_declaration->name).overrides[getName()] = numbers;
    for (UniformOverrides* overrides : findShadowDrawOverrides(preset))
        overrides->overrides[getName()] = numbers;
}

void UniformValue::eraseOverride(Preset& preset) const
{
    const glsl::Uniform& declaration = getUniform();
    std::vector<UniformOverrides*> scopes = findShadowDrawOverrides(preset);
    scopes.insert(scopes.end(), {&preset.uniforms, &preset.draws[m_inspectorModel->getDrawIndex()].uniforms});
    for (UniformOverrides* overrides : scopes) {
        std::map<QString, NumberList>& entries = overrides->overrides;
        if (!m_elementIndex) {
            // '\\' is the character after '['.
            entries.erase(entries.lower_bound(declaration.name + '['),
                          entries.lower_bound(declaration.name + '\\'));
        } else if (entries.contains(declaration.name)) {
            // Split the whole-array override into per-element overrides, so that the other elements keep theirs.
            const NumberList arrayNumbers =
                resolveUniform(declaration, *overrides, m_inspectorModel->scene()).numbers;
            const int componentCount = declaration.type.getComponentCount();
            for (int i = 0; i < declaration.arraySize; ++i)
                entries[getElement(i).getName()] = NumberList(arrayNumbers.begin() + i * componentCount,
                                                              arrayNumbers.begin() + (i + 1) * componentCount);
            entries.erase(declaration.name);
        }
        entries.erase(getName());
    }
}

void UniformValue::addOverride() const
{
    m_inspectorModel->document().changePreset(Tr::tr("Override %1").arg(getName()), [this](Preset& preset) {
        if (!m_elementIndex)
            eraseOverride(preset);
        storeOverride(preset, resolveValue().numbers);
    });
}

void UniformValue::removeOverride() const
{
    m_inspectorModel->document().changePreset(Tr::tr("Remove override of %1").arg(getName()),
                                              [this](Preset& preset) { eraseOverride(preset); });
}

void UniformValue::setBinding(const QString& bindingName) const
{
    m_inspectorModel->document().changePreset(Tr::tr("Bind %1").arg(getName()), [&](Preset& preset) {
        const NumberList currentValue = resolveValue().numbers;
        eraseOverride(preset);
        setExplicitBinding(preset, m_inspectorModel->getDrawIndex(), m_declaration->name, bindingName);
        if (bindingName == noBinding && !getUniform().hasInitializer)
            storeOverride(preset, currentValue);
    });
}

Lights UniformValue::restoreDefaultLight(Lights lights) const
{
    const UniformBinding* binding = findBinding(getUniform(), m_inspectorModel->overrides());
    if (!binding || !isLightSemantic(binding->semantic) || resolveValue().isDerived)
        return lights;
    const Lights defaultLights = m_inspectorModel->getDefaultLights();
    const UniformSemantic semantic = binding->semantic;
    if (semantic == UniformSemantic::LightPosition || semantic == UniformSemantic::LightPositionAndInverseRadius)
        lights.point.position = defaultLights.point.position;
    if (semantic == UniformSemantic::LightInverseRadius ||
        semantic == UniformSemantic::LightPositionAndInverseRadius)
        lights.point.radius = defaultLights.point.radius;
    if (semantic == UniformSemantic::LightColor)
        lights.point.color = defaultLights.point.color;
    if (semantic == UniformSemantic::AmbientColor)
        lights.ambient = defaultLights.ambient;
    const auto member =
        semantic == UniformSemantic::LightDirections ? &DirectionalLight::direction : &DirectionalLight::color;
    for (int i = 0; i < std::min(int(lights.directional.size()), getUniform().getElementCount()); ++i)
        if (isDirectionalLightSemantic(semantic) && m_elementIndex.value_or(i) == i)
            lights.directional[i].*member = defaultLights.directional[i].*member;
    return lights;
}

bool UniformValue::canReset() const
{
    const UniformOverrides& overrides = m_inspectorModel->overrides();
    const Lights& lights = m_inspectorModel->preset().lights;
    return resolveValue().source == UniformSource::Override || overrides.overrides.contains(getName()) ||
           restoreDefaultLight(lights) != lights;
}

void UniformValue::resetInPreset(Preset& preset) const
{
    eraseOverride(preset);
    preset.lights = restoreDefaultLight(preset.lights);
}

void UniformValue::reset() const
{
    m_inspectorModel->document().changePreset(Tr::tr("Reset %1").arg(getName()),
                                              [this](Preset& preset) { resetInPreset(preset); });
}

void setExplicitBinding(Preset& preset, int drawIndex, const QString& name, const QString& bindingName)
{
    if (!bindingName.isEmpty()) {
        preset.findOverrideScope(drawIndex, name).bindings[name] = bindingName;
        return;
    }
    preset.uniforms.bindings.erase(name);
    preset.draws[drawIndex].uniforms.bindings.erase(name);
}

void resetAllValues(InspectorModel& inspectorModel)
{
    inspectorModel.document().changePreset(Tr::tr("Reset all values"), [&](Preset& preset) {
        for (const glsl::Uniform& uniform : inspectorModel.build().program.uniforms)
            UniformValue(inspectorModel, uniform).resetInPreset(preset);
        for (UniformOverrides* scope : {&preset.uniforms, &preset.draws[inspectorModel.getDrawIndex()].uniforms})
            std::erase_if(scope->subroutines, [&](const auto& entry) {
                return findSubroutineUniform(inspectorModel.build().program, entry.first) != nullptr;
            });
    });
}

} // namespace lampwork
