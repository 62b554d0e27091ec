#include "core/glsl/syntax/Keywords.h"

#include <ranges>
#include <unordered_map>
#include <vector>

namespace lampwork::glsl {
namespace {

struct KeywordGroup {
    KeywordKind kind;
    int version;
    std::string_view names; ///< Separated by spaces.
};

constexpr std::array keywordGroups = std::to_array<KeywordGroup>({
    {KeywordKind::Statement, 110, "break continue default discard do else for if return struct switch while"},
    {KeywordKind::Statement, 120, "precision"},
    {KeywordKind::Statement, 130, "case"},
    {KeywordKind::Literal, 110, "true false"},
    {KeywordKind::Qualifier, 110, "attribute const in inout out uniform varying volatile"},
    {KeywordKind::Qualifier, 120, "centroid invariant lowp mediump highp"},
    {KeywordKind::Qualifier, 130, "flat smooth noperspective"},
    {KeywordKind::Qualifier, 140, "layout"},
    {KeywordKind::Qualifier, 400, "patch precise sample subroutine"},
    {KeywordKind::Qualifier, 420, "coherent readonly restrict writeonly"},
    {KeywordKind::Qualifier, 430, "buffer shared"},
    {KeywordKind::Type, 110,
     "void bool int float double vec2 vec3 vec4 ivec2 ivec3 ivec4 bvec2 bvec3 bvec4 dvec2 dvec3 dvec4 mat2 mat3 "
     "mat4 sampler1D sampler2D sampler3D samplerCube sampler1DShadow sampler2DShadow sampler2DRect "
     "sampler2DRectShadow"},
    {KeywordKind::Type, 120, "mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4"},
    {KeywordKind::Type, 130,
     "uint uvec2 uvec3 uvec4 samplerCubeShadow sampler1DArray sampler2DArray sampler1DArrayShadow "
     "sampler2DArrayShadow isampler1D isampler2D isampler3D isamplerCube isampler1DArray isampler2DArray "
     "usampler1D usampler2D usampler3D usamplerCube usampler1DArray usampler2DArray"},
    {KeywordKind::Type, 140, "isampler2DRect usampler2DRect samplerBuffer isamplerBuffer usamplerBuffer"},
    {KeywordKind::Type, 150,
     "sampler2DMS isampler2DMS usampler2DMS sampler2DMSArray isampler2DMSArray usampler2DMSArray"},
    {KeywordKind::Type, 400,
     "dmat2 dmat3 dmat4 dmat2x2 dmat2x3 dmat2x4 dmat3x2 dmat3x3 dmat3x4 dmat4x2 dmat4x3 dmat4x4 samplerCubeArray "
     "samplerCubeArrayShadow isamplerCubeArray usamplerCubeArray"},
    {KeywordKind::Type, 420, "atomic_uint"},
    {KeywordKind::Reserved, 110,
     "asm cast class enum extern external fixed fvec2 fvec3 fvec4 goto half hvec2 hvec3 hvec4 inline input "
     "interface long namespace noinline output public sampler3DRect short sizeof static template this typedef "
     "union unsigned using"},
    {KeywordKind::Reserved, 130, "active common filter partition superp"},
    {KeywordKind::Reserved, 140, "packed row_major"},
    {KeywordKind::Reserved, 420, "resource"},
});

std::vector<Keyword> createKeywords()
{
    std::vector<Keyword> keywords;
    for (const KeywordGroup& group : keywordGroups)
        for (const auto name : std::views::split(group.names, ' '))
            keywords.push_back({std::string(std::string_view(name)), group.kind, group.version});
    for (const std::string family : {"image", "iimage", "uimage"})
        for (const char* shape :
             {"1D", "2D", "3D", "Cube", "2DRect", "1DArray", "2DArray", "CubeArray", "Buffer", "2DMS", "2DMSArray"})
            keywords.push_back({family + shape, KeywordKind::Type, 420});
    return keywords;
}

} // namespace

std::span<const Keyword> getKeywords()
{
    static const std::vector<Keyword> keywords = createKeywords();
    return keywords;
}

const Keyword* findKeyword(std::string_view word)
{
    static const auto keywordsByName = [] {
        std::unordered_map<std::string_view, const Keyword*> index;
        for (const Keyword& keyword : getKeywords())
            index.emplace(keyword.name, &keyword);
        return index;
    }();
    // Every keyword has at least two characters and starts with a lowercase letter.
    if (word.size() < 2 || word.front() < 'a')
        return nullptr;
    const auto found = keywordsByName.find(word);
    return found == keywordsByName.end() ? nullptr : found->second;
}

} // namespace lampwork::glsl
