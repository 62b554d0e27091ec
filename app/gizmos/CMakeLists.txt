lampwork_add_library(app_gizmos WIDGETS
    SOURCES BoneGizmo.cpp DirectionGizmo.cpp Gizmo.cpp LightGizmo.cpp MeshOverlays.cpp ModelGizmo.cpp PointsGizmo.cpp
            RotationHandles.cpp
    LINK app_viewport editors_inspector)
lampwork_add_resources(app_gizmos resources overlays/*)
