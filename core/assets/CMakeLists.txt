lampwork_add_library(core_assets
    SOURCES
        animation/Skeleton.cpp
        image/ImageComparison.cpp
        mesh/Limb.cpp mesh/Mesh.cpp mesh/MissingAttributes.cpp mesh/ParametricSurface.cpp mesh/Shapes.cpp
        mesh/PrimitiveList.cpp mesh/VertexAttributes.cpp
        texture/BuiltInImages.cpp texture/DecodedTexture.cpp texture/ImageStructure.cpp texture/Images.cpp
        texture/Mipmaps.cpp texture/Noise.cpp texture/Panorama.cpp texture/Sky.cpp texture/StbImages.cpp
        texture/PixelFormat.cpp
        texture/stack/BuiltInStacks.cpp texture/stack/ImageStack.cpp
    LINK core_files Qt6::Gui
    PRIVATE_LINK PkgConfig::stb)
# The renderer needs only this file. As an object of its own, it does not make that program load Qt GUI.
set_source_files_properties(texture/PixelFormat.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
