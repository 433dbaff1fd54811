-- Attaches the server to the open file, edits the buffer without saving, and prints what Neovim knows each time.
local function report(line)
  local at = { textDocument = vim.lsp.util.make_text_document_params(), position = { line = line, character = 20 } }
  local _, reply = next(vim.lsp.buf_request_sync(0, 'textDocument/hover', at, 30000))
  local codes = vim.tbl_map(function(diagnostic) return diagnostic.code end, vim.diagnostic.get(0))
  io.stdout:write('diagnostics: ', table.concat(codes, ' '), '\n')
  io.stdout:write('hover: ', (reply.result.contents.value:gsub('\n', ' ')), '\n')
end

local ok, problem = pcall(function()
  local ready = false
  local client = vim.lsp.start_client({
    name = 'predict-order',
    cmd = vim.list_extend(vim.json.decode(vim.env.SERVER), { 'lsp' }),
    settings = { predictOrder = { runtime = 'node', lang = 'en' } },
    on_attach = function() ready = true end,
  })
  vim.lsp.buf_attach_client(0, client)
  assert(vim.wait(30000, function() return ready end), 'the server did not start')
  report(0)

  local inserted = { "console.log('start');", "setImmediate(() => console.log('immediate'));" }
  vim.api.nvim_buf_set_lines(0, 0, 0, true, inserted)
  vim.wait(30000, function() return #vim.diagnostic.get(0) > 0 end)
  report(2)
end)
if not ok then io.stdout:write(problem, '\n') end
vim.cmd('qall!')
