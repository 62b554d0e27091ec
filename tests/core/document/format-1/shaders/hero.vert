// vertex
