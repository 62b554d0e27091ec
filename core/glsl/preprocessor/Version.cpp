#include "core/glsl/preprocessor/Version.h"

#include "core/glsl/preprocessor/StageTokens.h"

namespace lampwork::glsl {

bool isKnownVersion(int number, std::string_view profile)
{
    constexpr std::array desktop{110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};
    if (isEsVersion(number))
        return profile == "es" || (number == 100 && profile.empty());
    return std::ranges::binary_search(desktop, number) && isOneOf(profile, {"", "core", "compatibility"});
}

bool isEsVersion(int number)
{
    return number == 100 || number == 300 || number == 310 || number == 320;
}

int computeCompiledVersion(int declaredVersion, int stageVersion, int driverVersion)
{
    int version = std::max({declaredVersion, stageVersion, 330});
    if (declaredVersion == 310 || declaredVersion == 320)
        version = 450;
    else if (declaredVersion == 0)
        version = std::max(version, 400);
    return std::min(version, driverVersion);
}

bool isBuiltInExtension(std::string_view extension)
{
    return isOneOf(extension,
                   {"GL_OES_standard_derivatives", "GL_EXT_shader_texture_lod", "GL_EXT_frag_depth",
                    "GL_EXT_draw_buffers", "GL_ARB_shader_texture_lod", "GL_EXT_gpu_shader4",
                    "GL_ARB_texture_rectangle", "GL_ARB_draw_buffers", "GL_EXT_geometry_shader",
                    "GL_EXT_tessellation_shader", "GL_EXT_shader_io_blocks", "GL_GOOGLE_include_directive",
                    "GL_GOOGLE_cpp_style_line_directive", "GL_ARB_shading_language_include"});
}

} // namespace lampwork::glsl
