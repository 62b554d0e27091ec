lampwork_layer(editors_timeline WIDGETS SOURCES Timeline.cpp USES editors_inspector)
