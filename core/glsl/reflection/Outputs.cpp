#include "core/glsl/reflection/Outputs.h"

#include "core/glsl/reflection/StageInterface.h"
#include "core/glsl/semantic/ConstantEvaluator.h"
#include "core/glsl/semantic/ReachableCode.h"

namespace lampwork::glsl {
namespace {

/// More than any driver has storage block bindings in a stage, or draw buffers.
constexpr int maxReflectedElementCount = 128;

QString formatElementName(const QString& name, const Type& type, int index)
{
    return type.isArray() ? name + '[' + QString::number(index) + ']' : name;
}

bool containsImage(const Type& type, int depth = 0)
{
    constexpr int maxDepth = 3;
    const Type& element = type.getInnermostElement();
    if (!element.isStruct())
        return element.isImage();
    return countScalars(element) == 0 &&
           (depth == maxDepth || std::ranges::any_of(element.structure->members, [&](const Symbol* member) {
                return containsImage(*member->type, depth + 1);
            }));
}

bool isImageFormat(std::string_view qualifier)
{
    const size_t size = qualifier.find_first_not_of("rgba");
    return qualifier.starts_with('r') && size != std::string_view::npos && std::isdigit(uchar(qualifier[size]));
}

void addStorageBlock(const TranslationUnit& unit, const Symbol& instance, const MemoryAccess& access,
                     std::vector<StorageBlock>& blocks)
{
    const Symbol& block = *instance.type->getInnermostElement().structure;
    for (int i = 0; i < std::clamp(unit.computeArraySize(instance), 1, maxReflectedElementCount); ++i) {
        const QString name = formatElementName(unit.tokens.getUserName(block.name), *instance.type, i);
        if (const auto known = std::ranges::find(blocks, name, &StorageBlock::name); known != blocks.end())
            known->access |= access;
        else
            blocks.push_back({name, formatElementName(toString(block.name), *instance.type, i), access,
                              unit.locate(*block.declaration)});
    }
}

void addImageAccess(const Symbol& variable, const MemoryAccess& access, std::vector<Uniform>& uniforms)
{
    const Node* format = findDeclaredLayoutItem(*variable.declaration, isImageFormat);
    for (Uniform& uniform : uniforms) {
        if (!uniform.type.isImage() ||
            uniform.driverName.section('.', 0, 0).section('[', 0, 0) != toString(variable.name))
            continue;
        uniform.access |= access;
        if (format)
            uniform.imageFormat = toBytes(format->text);
    }
}

/// Returns nullopt if `reference` can access any element.
std::optional<double> findConstantIndex(const Node& reference)
{
    const Node& parent = *reference.parent();
    const bool isIndexed = parent.kind == NodeKind::Index && parent.firstChild() == &reference;
    return isIndexed && reference.type->isArray() ? ConstantEvaluator().evaluateScalar(*parent.lastChild())
                                                  : std::nullopt;
}

int getBlendIndex(const Symbol& output)
{
    const Node* item =
        findDeclaredLayoutItem(*output.declaration, [](std::string_view name) { return name == "index"; });
    return item && item->firstChild() && ConstantEvaluator().evaluateScalar(*item->firstChild()) == 1;
}

} // namespace

void reflectMemoryAccess(const TranslationUnit& unit, Stage stage, Program& program)
{
    std::optional<ReachableCode> code;
    for (const Symbol* variable : unit.globalVariables) {
        const bool isBlock = variable->storage == Storage::Buffer && variable->isBlockInstance();
        if (!isBlock && (variable->storage != Storage::Uniform || !containsImage(*variable->type)))
            continue;
        const Access use = (code ? *code : code.emplace(unit)).computeMemoryAccess(*variable);
        const MemoryAccess access{isRead(use), isWritten(use), isWritten(use) && stage < Stage::Fragment};
        if (isBlock)
            addStorageBlock(unit, *variable, access, program.storageBlocks);
        else
            addImageAccess(*variable, access, program.uniforms);
    }
}

std::vector<FragmentOutput> reflectFragmentOutputs(const TranslationUnit& fragment)
{
    std::map<std::pair<int, int>, FragmentOutput> outputs;
    for (const Symbol* variable : findInterfaceVariables(fragment, Storage::Out)) {
        const Type& type = *variable->type;
        const bool isGenerated = fragment.isGenerated(*variable->declaration);
        const auto addElement = [&](int element, bool isElementWritten, const Location& location) {
            const FragmentOutput output{
                formatElementName(fragment.tokens.getUserName(variable->name), type, element),
                std::min(variable->location.value_or(0), maxReflectedElementCount) + element,
                getBlendIndex(*variable),
                type.getInnermostElement().base,
                false,
                location};
            outputs.try_emplace({output.layoutLocation, output.index}, output).first->second.isWritten |=
                isElementWritten;
        };
        if (!type.isArray() && !isGenerated) {
            addElement(0, isWritten(fragment.getAccess(*variable)), fragment.locate(*variable->declaration));
            continue;
        }
        const int elementCount = std::clamp(fragment.computeArraySize(*variable), 1, maxReflectedElementCount);
        for (const Node& node : fragment.tree.nodes) {
            if (node.kind != NodeKind::Identifier || node.symbol != variable)
                continue;
            const Node& source = isGenerated ? node : *variable->declaration;
            const Location location =
                fragment.isGenerated(source) ? fragment.locateMain() : fragment.locate(source);
            const std::optional<double> index = findConstantIndex(node);
            for (int element = 0; element < elementCount; ++element)
                if (index.value_or(element) == element)
                    addElement(element, isWritten(node.access), location);
        }
    }
    return outputs | std::views::values | std::ranges::to<std::vector>();
}

} // namespace lampwork::glsl
