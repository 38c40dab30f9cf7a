["{{uniform}}"] = new float[] {
    {{texels}}
},
