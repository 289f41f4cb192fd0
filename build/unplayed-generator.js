/** Places where a call's value is dropped, or taken for something that it is not. */
function isWasted({ parent }, enclosing) {
  switch (parent.type) {
    case 'ExpressionStatement':
    case 'UnaryExpression':
    case 'BinaryExpression':
    case 'TemplateLiteral':
    case 'IfStatement':
    case 'WhileStatement':
      return true;
    case 'ChainExpression':
    case 'ConditionalExpression':
    case 'LogicalExpression':
      return isWasted(parent, enclosing);
    case 'YieldExpression':
      return !parent.delegate;
    case 'ReturnStatement':
      return enclosing.generator;
    case 'ArrowFunctionExpression':
      return parent.parent.callee?.property?.name === 'forEach';
    default:
      return false;
  }
}

/** A step that calls another without `yield*` compiles, and silently skips that rule. */
export default {
  meta: {
    type: 'problem',
    messages: { unplayed: 'This generator never runs. Put `yield*` before it.' },
  },
  create: (context) => ({
    CallExpression(node) {
      const { parserServices } = context.sourceCode;
      if (!isWasted(node, context.sourceCode.getScope(node).variableScope.block)) return;
      const type = parserServices.getTypeAtLocation(node).getNonNullableType();
      if (type.getSymbol()?.name === 'Generator') context.report({ node, messageId: 'unplayed' });
    },
  }),
};
