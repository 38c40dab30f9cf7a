&"{{uniform}}": [
	{{texels}}
],
