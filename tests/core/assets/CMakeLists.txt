lampwork_add_tests(test_assets SOURCES CubeMapTest.cpp ShapesTest.cpp SkeletonTest.cpp DecodedTextureTest.cpp
    ImageStackTest.cpp TangentsTest.cpp LINK core_assets)
