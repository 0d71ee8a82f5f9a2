-- Neovim's half: its own LSP client, extmarks and floating windows. The commands are in autoload/sumd.vim.
local M = {}

local namespace = vim.api.nvim_create_namespace('sumd')
local client_id, popup_window
local waiting = {} -- For each buffer, what to send once it is attached.
local mouse = { buffers = {}, moves = 0 }

local function start(command)
  local capabilities = vim.lsp.protocol.make_client_capabilities()
  capabilities.general.positionEncodings = { 'utf-8' }
  capabilities.textDocument.hover.contentFormat = { 'plaintext' }
  return vim.lsp.start({
    name = 'sumd',
    cmd = function(dispatchers)
      -- Neovim would stop for a warning when the daemon dies, though the next request starts another.
      local quietly = {
        on_exit = function()
          dispatchers.on_exit(0, 0)
        end,
      }
      return vim.lsp.rpc.start(command, vim.tbl_extend('force', dispatchers, quietly))
    end,
    capabilities = capabilities,
    init_options = { diagnostics = false },
    settings = vim.fn['sumd#server#settings'](),
    commands = { -- The code actions draw as the plugin's commands do.
      ['sumd.show'] = function(action, context)
        vim.fn['sumd#show'](context.bufnr, action.arguments[1])
      end,
      ['sumd.hide'] = function(_, context)
        vim.fn['sumd#clear'](context.bufnr)
      end,
    },
    on_attach = function(client, buf)
      local sends = waiting[buf] or {}
      waiting[buf] = nil
      for _, send in ipairs(sends) do
        send(client)
      end
    end,
    on_exit = vim.schedule_wrap(function()
      client_id, waiting = nil, {}
      vim.fn['sumd#server#lost']('')
    end),
  }, {
    attach = false,
    reuse_client = function()
      return false
    end,
  })
end

-- Buffers with no name all have the same URI, so only one at a time can be attached.
local function release_namesakes(client, buf)
  for other in pairs(client.attached_buffers) do
    if other ~= buf and vim.uri_from_bufnr(other) == vim.uri_from_bufnr(buf) then
      M.release(other)
    end
  end
end

function M.request(command, id, buf, method, params)
  local function send(client)
    local target = params.command and params.arguments[1] or params
    target.textDocument = { uri = vim.uri_from_bufnr(buf) }
    if params.command then
      client.settings = vim.fn['sumd#server#settings']()
      client:notify('workspace/didChangeConfiguration', { settings = client.settings })
    end
    client:request(method, params, function(error, result)
      vim.fn['sumd#server#answered'](id, error and error.message or '', result or vim.NIL)
    end, buf)
  end

  client_id = client_id or start(command)
  local client = client_id and vim.lsp.get_client_by_id(client_id)
  if not client_id then
    vim.schedule(function()
      vim.fn['sumd#server#lost']('')
    end)
  elseif not client or client:is_stopped() then
    return -- on_exit is about to run, and the request will be sent again.
  elseif client.initialized and vim.lsp.buf_is_attached(buf, client_id) and not waiting[buf] then
    send(client)
  else
    waiting[buf] = vim.list_extend(waiting[buf] or {}, { send })
    release_namesakes(client, buf)
    vim.lsp.buf_attach_client(buf, client_id)
  end
end

function M.release(buf)
  waiting[buf] = nil
  if client_id and vim.api.nvim_buf_is_valid(buf) and vim.lsp.buf_is_attached(buf, client_id) then
    vim.lsp.buf_detach_client(buf, client_id)
  end
end

local function close_popup()
  if popup_window and vim.api.nvim_win_is_valid(popup_window) then
    vim.api.nvim_win_close(popup_window, true)
  end
end

function M.popup(lines, relative)
  close_popup()
  local options = { border = 'rounded', max_width = 90, focusable = false, relative = relative }
  popup_window = select(2, vim.lsp.util.open_floating_preview(lines, 'sumd', options))
end

function M.popup_at_mouse(moves, lines)
  if moves == mouse.moves and #lines > 0 then
    M.popup(lines, 'mouse')
  end
end

local function mouse_moved()
  close_popup()
  mouse.moves = mouse.moves + 1
  local moves = mouse.moves
  vim.defer_fn(function()
    local at = vim.fn.getmousepos()
    local buf = at.line > 0 and vim.api.nvim_win_get_buf(at.winid)
    if moves == mouse.moves and mouse.buffers[buf] and at.column <= #vim.fn.getbufoneline(buf, at.line) then
      local explain = 'call sumd#explain(%d, %d, %d, {lines -> sumd#editor#call("popup_at_mouse", %d, lines)})'
      vim.cmd(explain:format(buf, at.line, at.column, moves))
    end
  end, 400)
end

function M.draw(buf, ranges_by_group)
  for group, ranges in pairs(ranges_by_group) do
    for _, range in ipairs(ranges) do
      vim.api.nvim_buf_set_extmark(buf, namespace, range.start.line, range.start.character, {
        end_row = range['end'].line,
        end_col = range['end'].character,
        hl_group = group,
        strict = false,
      })
    end
  end
  if vim.g.sumd_mouse ~= 0 and vim.g.sumd_mouse ~= false then
    if not next(mouse.buffers) then
      mouse.had_events = vim.o.mousemoveevent
    end
    mouse.buffers[buf], vim.o.mousemoveevent = true, true
    vim.keymap.set('n', '<MouseMove>', mouse_moved, { buffer = buf })
  end
end

function M.erase(buf)
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  close_popup()
  if mouse.buffers[buf] then
    mouse.buffers[buf] = nil
    pcall(vim.keymap.del, 'n', '<MouseMove>', { buffer = buf }) -- :bdelete has already removed it.
    vim.o.mousemoveevent = mouse.had_events or next(mouse.buffers) ~= nil
  end
end

return {
  call = function(name, arguments)
    M[name](unpack(arguments))
  end,
}
