{{uniform}} = {
    {{texels}}
},
