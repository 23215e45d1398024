"""Rewrites a module in the part of Python that MicroPython has, and refuses what it does not know."""

import ast
import re
from typing import Any

_KNOWN = """Module Import ImportFrom alias ClassDef FunctionDef Lambda arguments arg Return Yield YieldFrom
Pass Assign AugAssign AnnAssign NamedExpr Delete Expr For While If Break Continue Raise Try ExceptHandler
Assert BoolOp BinOp UnaryOp IfExp Compare Call keyword Starred Attribute Subscript Slice Name Constant
JoinedStr Dict Set List Tuple ListComp SetComp DictComp GeneratorExp comprehension"""
_OPERATORS = (ast.boolop, ast.operator, ast.unaryop, ast.cmpop, ast.expr_context)
_FOR_TYPES = ("typing", "collections.abc")
NATIVE = ("binascii", "datetime", "io", "js", "json", "sys", "collections")
# Attributes that MicroPython's own types lack. stand_ins.py has each as a function.
_METHODS = (
    "bit_count",
    "bit_length",
    "translate",
    "format_map",
    "isalnum",
    "isascii",
    "isdecimal",
    "removeprefix",
)
_GENERIC_TYPES = ("dict", "frozenset", "list", "set", "tuple", "type")


def _code(template: str, *parts: ast.AST) -> Any:
    return ast.parse(template.format(*(f"({ast.unparse(part)})" for part in parts))).body[0]


class _Lowering(ast.NodeTransformer):
    def __init__(self, name: str, stand_ins: set[str]) -> None:
        self._name, self._stand_ins = name, stand_ins
        self._only_for_types: set[str] = set()

    def _refuse(self, node: ast.AST, what: str) -> SyntaxError:
        return SyntaxError(f"{self._name}, line {getattr(node, 'lineno', '?')}: the starter lacks {what}")

    def visit(self, node: ast.AST) -> Any:
        if type(node).__name__ not in _KNOWN.split() and not isinstance(node, _OPERATORS):
            raise self._refuse(node, type(node).__name__)
        node = super().visit(node)
        if getattr(node, "body", None) == []:
            node.body = [ast.Pass()]
        return node

    def visit_Expr(self, node: ast.Expr) -> Any:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> Any:
        if ast.unparse(node.test) != "TYPE_CHECKING":
            return self.generic_visit(node)
        return [self.visit(line) for line in node.orelse]

    def visit_Name(self, node: ast.Name) -> Any:
        if node.id in self._only_for_types:
            raise self._refuse(node, f"{node.id} outside an annotation or a TypeAlias")
        return node

    def visit_Import(self, node: ast.Import) -> Any:
        if unknown := [each.name for each in node.names if each.name not in (*NATIVE, *self._stand_ins)]:
            raise self._refuse(node, unknown[0])
        return [
            _code(f"import {name}" if name in NATIVE else f"from stand_ins import {name}")
            for name in (each.name for each in node.names)
        ]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> Any:
        if node.level or node.module in NATIVE or "minesweeper_core" in str(node.module):
            return node
        unknown = [each.name for each in node.names if each.name not in self._stand_ins]
        if unknown and node.module not in _FOR_TYPES:
            raise self._refuse(node, f"{node.module}.{unknown[0]}")
        self._only_for_types.update(unknown)
        names = [each for each in node.names if each.name not in unknown]
        return ast.ImportFrom("stand_ins", names, 0) if names else None

    def visit_FunctionDef(self, node: ast.FunctionDef) -> Any:
        if node.col_offset and node.name in _METHODS:
            raise self._refuse(node, f"a way to tell the method {node.name} from the built-in one")
        node.returns, node.args.args, node.args.posonlyargs = None, node.args.posonlyargs + node.args.args, []
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> Any:
        return ast.arg(node.arg)

    def visit_ClassDef(self, node: ast.ClassDef) -> Any:
        if [ast.unparse(base) for base in node.bases] == ["NamedTuple"]:
            fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
            defaults = [
                f"{ast.unparse(each.target)}={ast.unparse(each.value)}" for each in fields if each.value
            ]
            table = f"_fields = {tuple(ast.unparse(each.target) for each in fields)}\n"
            table += f"_field_defaults = dict({', '.join(defaults)})"
            node.body = ast.parse(table).body + [line for line in node.body if line not in fields]
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        # An alias is still imported by name, for annotations that are gone.
        value = ast.Constant(None) if ast.unparse(node.annotation) == "TypeAlias" else node.value
        return value and self.visit(ast.copy_location(ast.Assign([node.target], value), node))

    def visit_Assign(self, node: ast.Assign) -> Any:
        if not node.col_offset and re.fullmatch(r"([\w.]*[A-Z][a-z]\w* \| )+[\w.]+", ast.unparse(node.value)):
            raise self._refuse(node, "unions outside an annotation or a TypeAlias")
        if isinstance(getattr(node.targets[0], "slice", None), ast.Slice):
            node.value = _code("list({})", node.value).value
        return self.generic_visit(node)

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        self.generic_visit(node)
        if isinstance(node.op, ast.BitAnd) and any(
            isinstance(each, ast.Call) for each in ast.walk(node.target)
        ):
            raise self._refuse(node, "&= on a target with a call in it")
        is_and = isinstance(node.op, ast.BitAnd)
        return _code("{0} = _lacks.both({0}, {1})", node.target, node.value) if is_and else node

    def visit_Call(self, node: ast.Call) -> Any:
        self.generic_visit(node)
        called = ast.unparse(node.func)
        if called == "isinstance" and isinstance(node.args[1], ast.BinOp):
            raise self._refuse(node, "unions in isinstance")
        if called == "zip":
            node.keywords = []
        if called == "bytes.maketrans":
            node.func = ast.Name("_lacks.maketrans")
        if isinstance(node.func, ast.Attribute) and node.func.attr in _METHODS:
            node.args, node.func = [node.func.value, *node.args], ast.Name(f"_lacks.{node.func.attr}")
        return node

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        self.generic_visit(node)
        is_value = node.attr == "value" and isinstance(node.ctx, ast.Load)
        return _code("_lacks.value({})", node.value).value if is_value else node

    def visit_Subscript(self, node: ast.Subscript) -> Any:
        self.generic_visit(node)
        if getattr(node.value, "id", "") in _GENERIC_TYPES:
            raise self._refuse(node, "generic types outside an annotation or a TypeAlias")
        if not (isinstance(node.slice, ast.Slice) and node.slice.step):
            return node
        if ast.unparse(node.slice) != "::-1":
            raise self._refuse(node, "slices with a step")
        return _code("_lacks.backwards({})", node.value).value

    def _display(self, node: ast.List | ast.Tuple | ast.Set) -> Any:
        self.generic_visit(node)
        stored = isinstance(getattr(node, "ctx", None), ast.Store)
        if stored or not any(isinstance(each, ast.Starred) for each in node.elts):
            return node
        items = ast.Call(ast.Name("_lacks.spread"), node.elts, [])
        return ast.Call(ast.Name(type(node).__name__.lower()), [items], [])

    visit_List = visit_Tuple = visit_Set = _display

    def visit_Dict(self, node: ast.Dict) -> Any:
        self.generic_visit(node)
        if all(node.keys):
            return node
        pairs = zip(node.keys, node.values, strict=True)
        return ast.Call(
            ast.Name("_lacks.merge_dicts"), [ast.Dict([k], [v]) if k else v for k, v in pairs], []
        )

    def visit_JoinedStr(self, node: ast.JoinedStr) -> Any:
        values: list[ast.expr] = []

        def template(part: Any) -> str:
            if isinstance(part, ast.Constant):
                return str(part.value).replace("{", "{{").replace("}", "}}")
            if isinstance(part, ast.JoinedStr):
                return "".join(map(template, part.values))
            value = self.visit(part.value)
            is_binary = part.format_spec and ast.unparse(part.format_spec).endswith("b'")
            values.append(_code("_lacks.binary({})", value).value if is_binary else value)
            spec = template(part.format_spec) if part.format_spec else ""
            conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
            if is_binary and not re.fullmatch(r"0(\d+|\{\})b", spec):
                raise self._refuse(node, "binary formats other than 0Nb")
            spec = f"0>{spec[1:-1]}" if is_binary else spec
            return "{" + conversion + (spec and f":{spec}") + "}"

        return ast.Call(ast.Attribute(ast.Constant(template(node)), "format"), values, [])


def lower(source: str, name: str, stand_ins: set[str]) -> ast.Module:
    tree: ast.Module = _Lowering(name, stand_ins).visit(ast.parse(source))
    if "_lacks." in ast.unparse(tree):
        tree.body.insert(0, _code("import stand_ins as _lacks"))
    return tree
