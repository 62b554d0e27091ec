lampwork_add_library(editors_icons WIDGETS SOURCES Icons.cpp PRIVATE_LINK Qt6::Svg)
lampwork_add_resources(editors_icons resources icons/*.svg)
