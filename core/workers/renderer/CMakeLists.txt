lampwork_add_library(core_renderer
    SOURCES
        DepthTextures.cpp DrawCallExecutor.cpp DrawCounter.cpp DriverQuery.cpp GlBuffer.cpp GlContext.cpp
        GlProgram.cpp GlSurface.cpp GlTexture.cpp GpuPreference.cpp LoopTruncationFlag.cpp ProgramUniforms.cpp Renderer.cpp
        GlFormats.cpp GlFramebuffer.cpp GlTypes.cpp PassRenderer.cpp ProgramSubroutines.cpp RenderState.cpp
        ResourceCache.cpp ResourceStore.cpp StorageBinder.cpp StorageBlocks.cpp WorkSlicer.cpp
    LINK core_ipc core_platform_gl PkgConfig::epoxy)
lampwork_add_executable(lampwork-renderer SOURCES main.cpp LINK core_renderer)
