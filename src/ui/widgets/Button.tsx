import type { ComponentProps } from 'react'

interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'primary' | 'danger' | 'small'
}

export function Button({ tone, ...props }: ButtonProps) {
  return <button type="button" className="bw-button" data-tone={tone} {...props} />
}
