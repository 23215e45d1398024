declare module "@micropython/micropython-webassembly-pyscript";
