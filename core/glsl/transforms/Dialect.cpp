#include "core/glsl/transforms/Dialect.h"

#include "core/glsl/semantic/BuiltIns.h"

namespace lampwork::glsl {
namespace {

/// The preprocessor does the same for a macro.
void raiseBoneConstant(const TranslationUnit& unit, int boneCount, Rewrite& rewrite)
{
    const Symbol* limit = unit.findGlobalVariable("MAX_BONES");
    if (!limit || limit->storage != Storage::Const || !limit->value || !limit->type->isScalar() ||
        limit->value->scalars.front() >= boneCount)
        return;
    if (const Node* initializer = findInitializer(*limit->declaration))
        rewrite.replace(initializer->range(),
                        limit->type->name().toUtf8() + '(' + QByteArray::number(boneCount) + ')');
}

/// ES 3.00's packing functions are in desktop GLSL only from 4.00 or 4.20.
void enableEsFunctions(const TranslationUnit& unit, Rewrite& rewrite)
{
    const auto needsExtension = [&](const Node& node) {
        const BuiltIn* builtIn = node.kind == NodeKind::Call && node.symbol ? node.symbol->builtIn : nullptr;
        return builtIn && builtIn->esVersion > 0 && builtIn->version > unit.tokens.version;
    };
    if (std::ranges::any_of(unit.tree.nodes, needsExtension))
        rewrite.enableExtension("GL_ARB_shading_language_packing");
}

void callMainImage(const TranslationUnit& unit, Rewrite& rewrite)
{
    rewrite.insertBefore(0, "out vec4 lw_mainImageColor;");
    rewrite.addAlias("fragColor", "lw_mainImageColor");
    rewrite.insertBefore(unit.tokens.code.size(), "void main() {"
                                                  "    vec4 lw_color = vec4(0.0);"
                                                  "    vec2 lw_pixel = gl_FragCoord.xy;"
                                                  "    mainImage(lw_color, lw_pixel);"
                                                  "    lw_mainImageColor = lw_color;"
                                                  "}");
}

} // namespace

Result<SharedUnit> translateToCoreProfile(SharedUnit unit, const CompileTarget& target, Diagnostics& warnings)
{
    // Renaming comes first, because the other transforms spell the names of the user's types and variables.
    Rewrite rewrite;
    renameConflictingSymbols(*unit, rewrite);
    unit = applyRewrite(std::move(unit), rewrite);

    replaceLegacySyntax(*unit, rewrite);
    makeConversionsExplicit(*unit, rewrite, warnings);
    raiseBoneConstant(*unit, target.boneCount, rewrite);
    addImplicitDeclarations(*unit, rewrite);
    if (unit->tokens.isWebDialect()) {
        if (const Result<void> initialized = addZeroInitializers(*unit, rewrite); !initialized)
            return std::unexpected(initialized.error());
        enableEsFunctions(*unit, rewrite);
    }
    if (unit->findFunction("mainImage") && unit->tokens.hasMainImage && !unit->findFunction("main"))
        callMainImage(*unit, rewrite);
    unit = applyRewrite(std::move(unit), rewrite);

    // This comes last, because the other transforms declare outputs.
    if (unit->tokens.stages == StageSet(Stage::Fragment))
        addOutputLocations(*unit, rewrite);
    return applyRewrite(std::move(unit), rewrite);
}

} // namespace lampwork::glsl
